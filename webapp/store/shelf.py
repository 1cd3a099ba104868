"""The server's games: each kept in memory, and brought up to date from the database when used."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock

from sqlalchemy import Connection, insert, select, update

from webapp.engine.event import Event
from webapp.engine.game import Game
from webapp.engine.keys import key_id
from webapp.engine.log import grant_in
from webapp.engine.registry import ruleset_named
from webapp.store.models import EventRow, GameRow, KeyRow, db

Keep = Callable[[Sequence[Event]], None]


@dataclass
class _Copy:
    game: Game
    length: int = 0
    lock: Lock = field(default_factory=Lock)


class Shelf:
    """Use it inside a Flask application context."""

    def __init__(self) -> None:
        self._copies: dict[str, _Copy] = {}
        # One writer at a time also keeps clear of a race between writing and checkpointing that
        # can corrupt a WAL database before SQLite 3.51.3.
        self._writer = Lock()

    def game_of(self, secret: str) -> str | None:
        with db.engine.connect() as connection:
            return connection.scalar(select(KeyRow.game).where(KeyRow.id == key_id(secret)))

    def holds(self, game: str) -> bool:
        with db.engine.connect() as connection:
            return connection.scalar(select(GameRow.id).where(GameRow.id == game)) is not None

    def add(self, game: Game) -> None:
        """Store a new game, unless another request has just done so."""
        with self._transaction() as connection:
            if connection.scalar(select(GameRow.id).where(GameRow.id == game.id)) is None:
                row = {"id": game.id, "ruleset": game.ruleset.name, "length": 0}
                connection.execute(insert(GameRow), row)
                _append(connection, game.id, 0, game.log.events)

    @contextmanager
    def opened(self, game: str) -> Iterator[tuple[Game, Keep]]:
        """A game to use alone, and a function that commits events and only then adds them."""
        copy = self._copy(game)

        def keep(events: Sequence[Event]) -> None:
            if events:
                with self._transaction() as connection:
                    _catch_up(connection, copy)  # Another process may have written meanwhile.
                    fresh = [event for event in events if event.id not in copy.game.log.by_id]
                    _append(connection, game, copy.length, fresh)
                copy.game.add(fresh)
                copy.length += len(fresh)

        with copy.lock:
            with db.engine.connect() as connection:
                _catch_up(connection, copy)
            yield copy.game, keep

    def _copy(self, game: str) -> _Copy:
        if game not in self._copies:
            with db.engine.connect() as connection:
                ruleset = connection.execute(select(GameRow.ruleset).where(GameRow.id == game))
                empty = Game(game, ruleset_named(ruleset.scalar_one()))
            self._copies.setdefault(game, _Copy(empty))
        return self._copies[game]

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._writer, db.engine.execution_options(writing=True).begin() as connection:
            yield connection


def _catch_up(connection: Connection, copy: _Copy) -> None:
    unread = (EventRow.game == copy.game.id) & (EventRow.position >= copy.length)
    if lines := connection.scalars(select(EventRow.line).where(unread)).all():
        copy.length += len(lines)
        # An event may sort before the invitation that let it in, and then needs a second reading.
        while lines:
            answers = zip(lines, copy.game.receive(lines, stored_before=True), strict=True)
            later = [line for line, answer in answers if answer.status == "later"]
            lines = later if len(later) < len(lines) else []


def _append(connection: Connection, game: str, length: int, events: Sequence[Event]) -> None:
    if not events:
        return
    rows = [
        {"game": game, "position": position, "id": event.id, "line": event.line}
        for position, event in enumerate(events, start=length)
    ]
    connection.execute(insert(EventRow), rows)
    connection.execute(update(GameRow).where(GameRow.id == game).values(length=length + len(rows)))
    if keys := {key_id(grant.secret) for grant in map(grant_in, events) if grant}:
        keys -= set(connection.scalars(select(KeyRow.id).where(KeyRow.id.in_(keys))))
    if keys:
        connection.execute(insert(KeyRow), [{"id": key, "game": game} for key in keys])
