"""500 phones in one game poll, and then all upload their afternoon at once."""

import asyncio
import json
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from time import perf_counter

from tests.benchmarks.afternoon import afternoon, crowd
from tests.benchmarks.figure import Figure
from tests.benchmarks.rig import megabytes, scratch
from tests.benchmarks.wire import connection, exchange_request
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.table import from_scratch
from webapp.engine import records
from webapp.engine.log.holdings import holdings_of
from webapp.engine.log.keys import invitation_code
from webapp.store import schema
from webapp.store.database import Database
from webapp.store.location import Location
from webapp.store.shelf import Shelf, stored_lines

PHONES = 500
POLLS, POLL_SECONDS = 2, 5
POLL_PATIENCE, PAGE_PATIENCE = 6, 30  # The app's. A later answer counts as an error.


@dataclass
class Tally:
    polls: list[float] = field(default_factory=list)
    uploads: list[float] = field(default_factory=list)
    errors: int = 0


def measure():
    troupe = len(afternoon().game.access.seats) - 1
    game = from_scratch(crowd(-(-PHONES // troupe)))
    gm, *players = game.log.keyring.values()
    phones = {grant.secret: game.log.by_seat[grant.seat.id] for grant in players[:PHONES]}
    staged = from_scratch([event.line for event in game.log.by_seat[gm.seat.id]])
    with scratch() as folder, Postgres(durable=True) as postgres:
        for name, url in (("sqlite", None), ("postgres", postgres.new_database())):
            yield from festival(
                f"festival_{name}", Location(folder / name, url), url, staged, phones
            )


def festival(key, location, url, staged, phones):
    with closing(Database(location)) as database:
        schema.migrate(database)
        Shelf(database).add(staged)
        with Server(location.folder, "serve", *(("--database", url) if url else ())) as server:
            server.call("exchange", invitation_code(staged.founding.secret), {})  # Loads the game.
            tally = asyncio.run(play(server.port, phones))
            memory = peak_megabytes(server.process.pid)
        with database.reading() as reading:  # After the server has been killed.
            stored = set(stored_lines(reading, staged.id))
    sent = {event.line for events in phones.values() for event in events}
    requests = len(tally.polls) + len(tally.uploads)
    yield Figure(f"{key}_errors", tally.errors, f"of {requests:,} requests", most=0, promised=True)
    yield Figure(
        f"{key}_lost", len(sent - stored), f"of {len(sent):,} events", most=0, promised=True
    )
    for kind, times in (("poll", tally.polls), ("upload", tally.uploads)):
        slowest = f"seconds; the slowest took {max(times):.2f}"
        yield Figure(f"{key}_{kind}_p95", quantiles(times, n=20)[-1], slowest)
    yield Figure(f"{key}_mb", memory, "the worker's peak resident memory", most=300)


async def play(port, phones):
    tally, all_ready = Tally(), asyncio.Barrier(len(phones))

    async def timed(asking, times, patience):
        start = perf_counter()
        status, body = await asking
        times.append(perf_counter() - start)
        tally.errors += status != 200 or times[-1] > patience
        return body

    async def phone(number, poll, upload):
        async with connection(port) as ask:
            await asyncio.sleep(POLL_SECONDS * number / len(phones))
            for turn in range(POLLS):
                await asyncio.sleep(POLL_SECONDS if turn else 0)
                await timed(ask(poll), tally.polls, POLL_PATIENCE)
            await all_ready.wait()
            await timed(ask(poll), tally.polls, POLL_PATIENCE)  # As the app does before it sends.
            return await timed(ask(upload), tally.uploads, PAGE_PATIENCE)

    def requests(secret):
        events = phones[secret]
        offer = {"events": [e.line for e in events], "holdings": records.dump(holdings_of(events))}
        return exchange_request(secret, {}), exchange_request(secret, offer)

    replies = await asyncio.gather(*(phone(n, *requests(key)) for n, key in enumerate(phones)))
    for reply in map(json.loads, replies):
        tally.errors += any(answer["status"] != "stored" for answer in reply.get("answers", ()))
    return tally


def peak_megabytes(parent):
    """Of the largest of a process's children."""
    children = " ".join(one.read_text() for one in Path(f"/proc/{parent}/task").glob("*/children"))
    return max(megabytes("VmHWM", child) for child in children.split())
