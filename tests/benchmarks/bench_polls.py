"""Polls that bring no news, against a bare Flask route. Each side is one granian worker."""

import asyncio
import os
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from time import perf_counter

from tests.benchmarks.afternoon import afternoon
from tests.benchmarks.figure import Figure
from tests.benchmarks.rig import in_turns, scratch, upload
from tests.benchmarks.wire import connection, exchange_request
from tests.support.server import Server, free_port, is_listening, wait_until

RUNS = 7
CONNECTIONS = 16
POLLS = 100  # On each connection, in each run.


def measure():
    played = afternoon()
    polls = [exchange_request(grant.secret, {}) for grant in played.game.log.keyring.values()]
    with (
        scratch() as folder,
        Server(folder / "demo", "demo", "--rate", 10**9) as demo,
        bare_flask(folder) as port,
    ):
        upload(demo, played.gm, played.lines)
        rawest = [poll.replace(b"/exchange", b"/driver") for poll in polls]
        sides = ((demo.port, polls), (port, polls), (port, rawest))
        ours, floor, lowest = in_turns(RUNS, *(partial(rate, *side) for side in sides))
    working = f"{ours:,.0f} a second over {floor:,.0f}; medians of {RUNS}"
    yield Figure("polls_vs_floor", ours / floor, working, least=0.6)
    working = f"over {lowest:,.0f}, with no SQLAlchemy or pool under the floor's route"
    yield Figure("polls_vs_bare_driver", ours / lowest, working)


@contextmanager
def bare_flask(folder):
    """Under granian's own WSGI with one thread, which is its quickest."""
    port = free_port()
    flags = f"--interface wsgi --blocking-threads 1 --no-log --port {port}".split()
    command = [sys.executable, "-m", "granian", *flags, "tests.benchmarks.bare_flask:app"]
    environment = os.environ | {"FLOOR_DATABASE": str(folder / "floor.sqlite")}
    with subprocess.Popen(command, env=environment) as server:
        try:
            wait_until(lambda: is_listening(port), "the floor's server")
            yield port
        finally:
            server.terminate()


def rate(port, requests):
    async def phone(request):
        async with connection(port) as ask:
            for _ in range(POLLS):
                status, body = await ask(request)
                assert status == 200, body

    async def crowd():
        await asyncio.gather(*(phone(requests[n % len(requests)]) for n in range(CONNECTIONS)))

    start = perf_counter()
    asyncio.run(crowd())
    return CONNECTIONS * POLLS / (perf_counter() - start)
