"""The wire between a browser and a server on this machine. It counts, holds back and cuts."""

import re
import socket
from contextlib import suppress
from math import inf
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Condition, Thread


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server, allowed=inf):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = server.port
        self.down = self.up = 0  # Bytes, with their headers.
        self.asked = []  # The path of each GET.
        self.ends = []
        self.allowed = allowed  # Past this many bytes down, the signal is gone.
        self.changed = Condition()
        Thread(target=self.serve_forever, args=(0.05,)).start()

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.allow(inf)
        self.server_close()

    def link(self, address):
        return address.replace(f":{self.target}/", f":{self.server_address[1]}/")

    def allow(self, allowed):
        with self.changed:
            self.allowed = allowed
            self.changed.notify_all()

    def cut(self):
        while self.ends:
            _close(self.ends.pop())

    def pass_down(self, chunk):
        with self.changed:
            self.changed.wait_for(lambda: self.down < self.allowed)
            self.down += len(chunk)

    def pass_up(self, chunk):
        with self.changed:
            self.up += len(chunk)
            self.asked += [path.decode() for path in re.findall(rb"^GET (\S+)", chunk)]


class _Connection(BaseRequestHandler):
    def handle(self):
        relay, near = self.server, self.request
        with socket.create_connection(("127.0.0.1", relay.target)) as far:
            relay.ends.append(near)
            Thread(target=_pump, args=(near, far, relay.pass_up), daemon=True).start()
            _pump(far, near, relay.pass_down)


def _pump(source, sink, passing):
    with suppress(OSError):
        while chunk := source.recv(65_536):
            passing(chunk)
            sink.sendall(chunk)
    _close(sink)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
