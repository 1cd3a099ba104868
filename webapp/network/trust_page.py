"""The one page served over plain HTTP: how to trust this server, and how to stop trusting it."""

from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from threading import Thread

from jinja2 import Template

from webapp.network.authority import Authority, root_title

_POLICY = "default-src 'none'; style-src 'self'; base-uri 'none'; frame-ancestors 'none'"


def serve_trust_page(authority: Authority, url: str, host: str, port: int) -> None:
    here = files(__package__)
    page = Template(here.joinpath("trust.html").read_text("utf-8"), autoescape=True).render(
        url=url,
        name=authority.name,
        title=root_title(authority.name),
        fingerprint=authority.fingerprint,
    )
    answers = {
        "/": ("text/html; charset=utf-8", page.encode()),
        "/trust.css": ("text/css", here.joinpath("trust.css").read_bytes()),
        # Safari offers to install this type. Android refuses it, and needs a plain download.
        "/iphone/kastone.crt": ("application/x-x509-ca-cert", authority.root_der),
        "/kastone.crt": ("application/octet-stream", authority.root_der),
    }

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            found = answers.get(self.path.partition("?")[0])
            kind, content = found or ("text/plain", f"Kastone is at {url}\n".encode())
            self.send_response(HTTPStatus.OK if found else HTTPStatus.NOT_FOUND)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Content-Security-Policy", _POLICY)
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_: object) -> None:
            """Not logged: someone may paste an invitation after this address."""

    Thread(target=_Server((host, port), Handler).serve_forever, daemon=True).start()


class _Server(ThreadingTCPServer):
    """Not ThreadingHTTPServer, which waits for a reverse DNS look-up before it serves."""

    allow_reuse_address = True
    daemon_threads = True
