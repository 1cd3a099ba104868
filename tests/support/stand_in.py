"""What may answer at a stopped server's address: a proxy, a café's Wi-Fi, or a newer release."""

import re
import shutil
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from webapp.api.pages import STATIC


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def _serving(port, handler):
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


def serving_files(folder, port=0):
    return _serving(port, partial(_Quiet, directory=folder))


def newer_release(folder):
    """The built app with another title, and a new name for every script. It has no engine."""
    shutil.copytree(STATIC, folder, ignore=shutil.ignore_patterns("engine", "*.br", "*.gz"))
    assets = list((folder / "assets").iterdir())
    names = re.compile("|".join(re.escape(asset.name) for asset in assets))
    for file in [*assets, folder / "index.html", folder / "sw.js"]:
        if file.suffix in (".js", ".css", ".html"):
            text = names.sub(r"new-\g<0>", file.read_text("utf-8"))
            text = re.sub(r"(name:\s*.)[0-9a-f]{12}", r"\1newer", text)
            file.write_text(text.replace("<title>Pebbles", "<title>Newer"), "utf-8")
    for asset in assets:
        asset.rename(asset.with_name(f"new-{asset.name}"))
    return folder


@contextmanager
def file_host(folder):
    """Gives its address and a list of what it is asked. It knows few types, like many hosts."""
    asked = []

    class Handler(_Quiet):
        def log_request(self, code="-", _size="-"):
            asked.append((self.command, self.path, code))

        def guess_type(self, path):
            unknown = path.endswith((".mjs", ".wasm", ".webmanifest"))
            return "application/octet-stream" if unknown else super().guess_type(path)

    with _serving(0, partial(Handler, directory=folder)) as address:
        yield address, asked


@contextmanager
def answering(port, status, elsewhere=None):
    """Answers everything with one page of HTML, or with None, never answers at all.

    With `elsewhere`, each answer points to the same path there.
    """
    closing = Event()

    class Handler(_Quiet):
        def do_GET(self):
            if status is None:
                closing.wait()
                return
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", "text/html")
                if elsewhere:
                    self.send_header("Location", elsewhere + self.path)
                self.end_headers()
                self.wfile.write(b"<h1>This is not Kastone</h1>")

        def do_POST(self):
            self.do_GET()

    with _serving(port, Handler):
        try:
            yield
        finally:
            closing.set()
