"""A socket says when its seat has news, whichever server stored it, and never for another's."""

import asyncio
import json
from contextlib import asynccontextmanager

from tests.support.homes import sqlite_only
from tests.support.server import PATIENCE
from webapp.api.gateway import Gateway
from webapp.engine.log.keys import invitation_code


class Socket:
    def __init__(self, gateway, device, query):
        self._says, self._heard = asyncio.Queue(), asyncio.Queue()
        self._says.put_nowait({"type": "websocket.connect"})
        self._says.put_nowait({"text": invitation_code(device.secret)})
        scope = {"type": "websocket", "path": "/api/polls", "query_string": query, "headers": []}
        scope |= {"http_version": "1.1", "server": ("localhost", 80), "client": ("127.0.0.1", 1)}
        self._served = asyncio.create_task(gateway(scope, self._says.get, self._heard.put))

    async def next(self):
        return (await asyncio.wait_for(self._heard.get(), PATIENCE)).get("text")

    async def poll(self):
        """Its tag. It fails if a nudge came first."""
        self._says.put_nowait({"text": "{}"})
        return json.loads(await self.next())["tag"]

    async def close(self):
        self._says.put_nowait({"type": "websocket.disconnect"})
        await self._served


@asynccontextmanager
async def sockets(home, *wanted):
    gateway, opened = Gateway(home.app), []
    for device, query in wanted:
        opened.append(Socket(gateway, device, query))
        await opened[-1].next()
        await opened[-1].poll()
    yield opened
    for socket in opened:
        await socket.close()
    # With nobody to tell, the server stops asking its database.
    if left := asyncio.all_tasks() - {asyncio.current_task()}:
        assert not (await asyncio.wait(left, timeout=PATIENCE))[1]


def test_only_seats_with_news_that_asked_for_nudges_get_one(home, start_home, park):
    other = start_home()
    asking = [(device, b"nudges") for device in (park.gm, park.ed, park.phil)]

    async def play():
        async with sockets(home, *asking, (park.ed, b"")) as (gm, ed, phil, released):
            tags = {await ed.poll()}
            for _ in range(3):  # By the last, every seat's tag was looked at after the first.
                other.command(park.ed.secret, "challenge", opponent={"name": "Danny", "ka": 16})
                assert [await gm.next(), await ed.next()] == ["news", "news"]
                tags.add(await ed.poll())
            assert len(tags) == 4
            assert await released.poll() in tags
            assert await phil.poll()

            other.command(park.gm.secret, "revoke", seat=park.phil.seat.id)
            assert await phil.next() == "news"
            assert await phil.poll() is None

    asyncio.run(play())


@sqlite_only
def test_nudges_leave_a_seat_most_of_its_rate(start_home, home, park):
    strict = start_home(requests_a_minute=4)  # So one nudge a minute. Its clock stands still.

    async def play():
        async with sockets(strict, (park.gm, b"nudges"), (park.ed, b"nudges")) as (gm, ed):
            for _ in range(2):
                home.command(park.phil.secret, "challenge", opponent={"name": "Danny", "ka": 16})
                assert await gm.next() == "news"
            for _ in range(2):
                home.command(park.ed.secret, "challenge", opponent={"name": "Danny", "ka": 16})
                assert await ed.next() == "news"
            assert await gm.poll()

    asyncio.run(play())
