"""What several benchmarks stand on."""

from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch_options
from webapp.engine.log.keys import invitation_code
from webapp.engine.records.limits import PAGE_EVENTS


def in_turns(runs, *sides):
    """Each side's median. Taking turns, all feel the same load on the machine."""
    results = [[side() for side in sides] for _ in range(runs)]
    return [median(one) for one in zip(*results, strict=True)]


@contextmanager
def scratch():
    with TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def devices(folder, shape):
    """Makes devices by name, each a browser of its own with a profile on disk."""
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        yield lambda name: Device(partial(launch, folder / name, **launch_options(), **shape))


def upload(server, gm, lines):
    """Bring a demo server a game, as its GM's device would."""
    for start in range(0, len(lines), PAGE_EVENTS):
        page = {"events": lines[start : start + PAGE_EVENTS]}
        status, reply = server.call("exchange", invitation_code(gm), page)
        assert status == 200, reply
        assert {answer["status"] for answer in reply["answers"]} == {"stored"}


def link(server, secret):
    return f"{server.url}/#join={invitation_code(secret)}"


def megabytes(measure, process="self"):
    """A process's resident memory, now (VmRSS) or at its peak (VmHWM). It needs Linux."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) * 1024 / 1e6
