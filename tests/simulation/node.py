"""The Node process in which every device runs the app's own modules. See app/runner.ts."""

import atexit
import json
import os
import socket
import subprocess
from functools import cache
from pathlib import Path

START = Path(__file__).with_name("app") / "start.js"


class Crash(AssertionError):
    """The app threw something that is no refusal."""


class Node:
    def __init__(self):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self._pipe = ours.makefile("rwb", 1 << 18)
            self._process = subprocess.Popen(
                ["node", START, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                env=os.environ | {"TZ": "UTC"},
            )
        self._listen(engine=None)

    def order(self, verb, *details, device=0, now=0, engine=None):
        """Node's report, once all is at rest. Meanwhile `engine` answers the device's calls."""
        try:
            self._say(json.dumps({"device": device, "now": now, "verb": verb, "details": details}))
            report = self._listen(engine)
        except BaseException:
            stop_node()  # It is left in mid-call, so the next history needs another.
            raise
        if "crash" in report:
            raise Crash(report["crash"])
        return report

    def close(self):
        self._pipe.close()
        self._process.wait()

    def _listen(self, engine):
        while line := self._pipe.readline().decode():
            kind, text = line.split(" ", 1)
            if kind == "report":
                return json.loads(text)
            self._say(engine(*text.split(" ", 1)))
        raise Crash("Node has stopped")

    def _say(self, line):
        self._pipe.write(f"{line}\n".encode())
        self._pipe.flush()


@cache
def shared_node():
    """One for all histories, since it takes longer to start than several take to play."""
    return Node()


@atexit.register
def stop_node():
    if shared_node.cache_info().currsize:
        shared_node().close()
        shared_node.cache_clear()
