"""The real `kastone` command, run as its users run it."""

import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

KASTONE = str(Path(sys.executable).with_name("kastone"))
PATIENCE = 60


def kastone(*arguments, program=KASTONE, **options):
    """Run a command that ends by itself."""
    command = [program, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE, check=False, **options
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Server:
    """`kastone demo` or `kastone serve`, which can be stopped and started on one port and folder.

    with Server(tmp_path) as server:
        page.goto(server.players["Ed"])
        server.stop()
    """

    def __init__(self, data, command="demo", *flags, program=KASTONE):
        self.data = Path(data)
        self.port = free_port()
        self.arguments = [program, command, "--json", "--data", self.data, *flags]
        self.announced = {}
        self.process = None
        self._log = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._log.close()

    @property
    def url(self):
        return self.announced["url"]

    @property
    def gm(self):
        return self.announced["gm"]

    @property
    def players(self):
        return self.announced["players"]

    @property
    def owner(self):
        return self.announced["owner"]

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def start(self):
        assert self.process is None, "It is running already"
        self.process = self._launch([*map(str, self.arguments), "--port", str(self.port)])
        spoke, _, _ = select.select([self.process.stdout], [], [], PATIENCE)
        line = self.process.stdout.readline() if spoke else ""
        if not line:
            self.kill()
            raise AssertionError(f"The server did not start:\n{self.log}")
        self.announced |= {
            name: said for name, said in json.loads(line).items() if said is not None
        }
        return self

    def stop(self):
        """As Ctrl+C would. Returns the exit code."""
        return self._end(signal.SIGINT)

    def kill(self):
        """As a power cut would: no process gets to tidy up."""
        self._end(signal.SIGKILL)

    def restart(self):
        self.stop()
        return self.start()

    def call(self, path, invitation=None, body=None, method=None):
        """One plain HTTP request to /api/`path`. Returns the status and the JSON."""
        request = Request(
            f"http://127.0.0.1:{self.port}/api/{path}",
            data=None if body is None else json.dumps(body).encode(),
            headers={"Content-Type": "application/json"},
            method=method,
        )
        if invitation:
            request.add_header("Authorization", f"Bearer {invitation}")
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
                return response.status, json.load(response)
        except HTTPError as error:
            with error:
                return error.status, json.load(error)

    def view(self, invitation):
        status, view = self.call("view", invitation)
        assert status == 200, view
        return view

    def command(self, invitation, kind, /, **fields):
        status, outcome = self.call("commands", invitation, {"type": kind, **fields})
        assert status == 200, outcome
        return outcome

    def _launch(self, arguments):
        return subprocess.Popen(
            arguments,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            cwd=tempfile.gettempdir(),
            start_new_session=True,
        )

    def _end(self, how):
        process, self.process = self.process, None
        if process is None:
            return None
        with suppress(ProcessLookupError):
            os.killpg(process.pid, how)
        code = process.wait(PATIENCE)
        process.stdout.close()
        wait_until(lambda: not is_listening(self.port), "the port to close")
        return code
