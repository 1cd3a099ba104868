"""What may answer at a stopped server's address: a proxy, a café's Wi-Fi, or a newer release."""

from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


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
def answering(port, status):
    """Answers everything with one page of HTML, or with None, never answers at all."""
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
                self.end_headers()
                self.wfile.write(b"<h1>This is not Kastone</h1>")

        def do_POST(self):
            self.do_GET()

    with _serving(port, Handler):
        try:
            yield
        finally:
            closing.set()
