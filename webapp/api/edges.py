"""What every request gets on its way out: headers, compression, and perhaps a line in the log."""

import gzip
import time

from flask import Flask, Response, g, request

from webapp.api import pages
from webapp.api.seats import OWNER_HEADER

# An app installed from a server's old address goes on syncing with the new one. Any origin may
# ask, since nothing is granted by cookie or by address.
HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
_PREFLIGHT = {
    "Access-Control-Allow-Headers": f"Authorization, Content-Type, {OWNER_HEADER}",
    "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
    "Access-Control-Max-Age": "7200",
}
_WORTH_COMPRESSING = 256  # Bytes. A poll's answer is shorter, and would only grow.


def register(app: Flask) -> None:
    @app.before_request
    def begin() -> None:
        g.began = time.perf_counter()

    @app.after_request
    def finish(response: Response) -> Response:
        if request.path.startswith("/api/"):
            response.headers.extend(
                HEADERS | _PREFLIGHT if request.method == "OPTIONS" else HEADERS
            )
            _compress(response)
            if g.get("stored") or g.get("outcome"):  # Quiet polls would drown all else.
                app.logger.info(_log_line(response))
        else:
            response.headers.update(pages.HEADERS)
        return response


def _compress(response: Response) -> None:
    """To learn a secret from compressed lengths, one must have it sent over and over beside one's
    guesses. No other site can make a device ask, as no cookie opens anything, and a device is sent
    each key just once.
    """
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] and len(plain := response.get_data()) >= _WORTH_COMPRESSING:
        response.set_data(gzip.compress(plain, compresslevel=1, mtime=0))
        response.content_encoding = "gzip"


def _log_line(response: Response) -> str:
    """Nothing that the caller chose is in it, not even the path, so no key can be."""
    route = f"{request.method} {request.url_rule}" if request.url_rule else "(no such route)"
    parts = [
        f"{route} {response.status_code}",
        f"{(time.perf_counter() - g.began) * 1000:.0f} ms",
        g.get("game") and f"game {g.game}",
        g.get("stored") and f"stored {g.stored}",
        g.get("outcome"),
    ]
    return ", ".join(filter(None, parts))
