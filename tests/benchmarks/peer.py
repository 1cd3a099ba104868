"""PouchDB's server, installed on first use, and a relay that counts the bytes on the wire."""

import select
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

PEER = Path(__file__).with_name("pouchdb")


@contextmanager
def pouchdb_server(folder):
    """Gives its port. `/page` is a page with PouchDB in it."""
    if not (PEER / "node_modules").exists():
        install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run(install, cwd=PEER, check=True)
    folder.mkdir()
    with subprocess.Popen(["node", "server.js", folder], cwd=PEER, stdout=subprocess.PIPE) as node:
        try:
            yield int(node.stdout.readline())
        finally:
            node.terminate()


class Meter(ThreadingTCPServer):
    """Stands before a port on this machine. `sizes` grows with all that passes, either way."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = ("127.0.0.1", port)
        self.url = f"http://localhost:{self.server_address[1]}"
        self.sizes = []

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(self.server.target) as server:
            other_end = {self.request: server, server: self.request}
            try:
                while True:
                    for end in select.select(other_end, [], [])[0]:
                        if not (data := end.recv(1 << 16)):
                            return
                        self.server.sizes.append(len(data))
                        other_end[end].sendall(data)
            except ConnectionError:
                return
