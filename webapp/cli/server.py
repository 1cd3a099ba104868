"""Running the application under granian, on this machine's loopback address."""

import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread

from flask import Flask
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server
from sqlalchemy.exc import DatabaseError

from webapp.api.app import create_app
from webapp.api.host import Host
from webapp.engine.errors import Refusal
from webapp.store.models import db

ADDRESS = "127.0.0.1"
THREADS = 8
# Standard output is kept for the one line that scripts read.
_LOG_TO_STDERR = {
    "handlers": {
        name: {"class": "logging.StreamHandler", "formatter": form, "stream": "ext://sys.stderr"}
        for name, form in (("console", "generic"), ("access", "access"))
    }
}


def free_port(port: int) -> int:
    """Refuse a port in use: granian would share it with another granian, and say nothing."""
    try:
        with socket.create_server((ADDRESS, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise Refusal(
            f"Cannot listen on port {port}: {cause}. Choose another with --port."
        ) from error


@contextmanager
def prepared(data: Path) -> Iterator[Host]:
    """Make and migrate the database here, where a failure can be told in one line."""
    host = Host()
    try:
        with create_app(data, host).app_context():
            yield host
            db.engine.dispose()  # A connection must not cross into the worker's process.
    except (OSError, DatabaseError) as error:
        cause = error.orig if isinstance(error, DatabaseError) else error.strerror
        raise Refusal(f"Cannot keep games in {data}: {cause}.") from error


def run(data: Path, port: int, announce: Callable[[str], None]) -> None:
    """Serve until stopped. `announce` gets the address once requests are answered."""
    server = Server(
        "kastone",
        address=ADDRESS,
        port=port,
        interface=Interfaces.WSGI,
        websockets=False,
        blocking_threads=THREADS,
        workers_kill_timeout=2,  # Phones' idle connections must not hold up a stop.
        log_level=LogLevels.error,
        log_dictconfig=_LOG_TO_STDERR,
    )
    Thread(target=_announce_when_up, args=(port, announce), daemon=True).start()
    server.serve(target_loader=partial(_load, data), wrap_loader=False)


def _load(data: Path) -> Flask:
    Thread(target=_end_with_parent, daemon=True).start()
    return create_app(data)


def _end_with_parent() -> None:
    """If the command is killed outright, its worker must not go on holding the port."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _announce_when_up(port: int, announce: Callable[[str], None]) -> None:
    while True:
        time.sleep(0.05)
        with (
            suppress(OSError, HTTPException),
            closing(HTTPConnection(ADDRESS, port, timeout=5)) as probe,
        ):
            probe.request("GET", "/api/health")
            probe.getresponse()
            break
    announce(f"http://localhost:{port}")
