"""Finds out when a seat's tag changes, whichever worker or machine stored the cause.

It asks the database, which is all that they share: one small query a glance, for all the games that
someone is following here.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from webapp.api.host import Host
from webapp.api.throttle import Throttle
from webapp.engine.log.keys import key_id
from webapp.engine.play.admission import Intake
from webapp.engine.sync import exchange
from webapp.store.catalogue import Gone
from webapp.store.damage import Damaged
from webapp.store.shelf import Sighting

Result = TypeVar("Result")

GLANCE_SECONDS = 0.15
_TROUBLES = (SQLAlchemyError, Damaged, Gone)  # The seat's next poll will say what is wrong.


@dataclass
class _Followed:
    """A game that has followers."""

    seen: Sighting
    changes: set[asyncio.Event] = field(default_factory=set)  # One for each follower.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Lookout:
    def __init__(self, host: Host, threads: Executor) -> None:
        self._host = host
        self._threads = threads
        self._games: dict[str, _Followed] = {}
        self._glancing: asyncio.Task[None] | None = None
        # News costs a device two requests. It must not use up the rate that its own moves need.
        rate = host.requests.a_minute
        self._pace = Throttle(max(1, rate // 4), max(1, rate // 4))

    async def tags(self, secret: str) -> AsyncGenerator[str | None]:
        """A seat's tag: now, and whenever its game has changed. It is often the same again."""
        with suppress(*_TROUBLES):
            if seen := await self._run(self._host.shelf.sight, secret):
                game, change = self._games.setdefault(seen.game, _Followed(seen)), asyncio.Event()
                game.changes.add(change)
                if self._glancing is None or self._glancing.done():
                    self._glancing = asyncio.create_task(self._glance())
                try:
                    while True:
                        with suppress(*_TROUBLES):
                            yield await self._tag(game, secret)
                        await change.wait()
                        change.clear()
                finally:
                    game.changes.remove(change)
                    if not game.changes:
                        del self._games[seen.game]

    async def pace(self, secret: str) -> None:
        """Returns once the seat may be told of news again."""
        while wait := self._pace.wait_for(key_id(secret), self._host.moment().now):
            await asyncio.sleep(wait)

    async def _glance(self) -> None:
        while self._games:
            with suppress(*_TROUBLES):
                for seen in await self._run(self._host.shelf.sightings, list(self._games)):
                    if (game := self._games.get(seen.game)) and game.seen != seen:
                        game.seen = seen
                        for change in game.changes:
                            change.set()
            await asyncio.sleep(GLANCE_SECONDS)

    async def _tag(self, game: _Followed, secret: str) -> str | None:
        """One seat at a time, with a rest after each: a crowd's tags must not crowd out moves."""
        async with game.turn:
            tag, seconds = await self._run(self._work_out, game.seen, secret)
            await asyncio.sleep(min(seconds, GLANCE_SECONDS))
        return tag

    def _work_out(self, seen: Sighting, secret: str) -> tuple[str | None, float]:
        host, began = self._host, time.thread_time()
        with host.shelf.opened(seen.game, seen) as copy:
            now = host.moment().now
            reply = exchange.reply(copy.game, secret, exchange.Offer(), Intake(), now, host.cipher)
        return reply.tag, time.thread_time() - began

    async def _run(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)
