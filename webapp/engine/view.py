"""The one exit: everything that a seat is shown is built here."""

from dataclasses import dataclass
from typing import Any

from webapp.engine.facts import DeviceChecked, Role
from webapp.engine.game import Game, GameTitle
from webapp.engine.keys import invitation_code, key_id
from webapp.engine.ruleset import Seat
from webapp.engine.timeline import Entry, Line, line_for, timeline

TIMELINE_ENTRIES = 200


@dataclass(frozen=True)
class Readiness:
    """What a seat's device found when it last checked itself."""

    time: int
    ready: bool
    findings: tuple[str, ...]


@dataclass(frozen=True)
class SeatRow:
    id: str
    name: str
    role: Role
    invitation: str | None  # None once withdrawn.
    last_heard: int | None
    events: int
    allowance: int | None
    check: Readiness | None


@dataclass(frozen=True)
class OpenClash:
    id: str
    text: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Desk:
    """What a GM sees of any game."""

    seats: tuple[SeatRow, ...]
    clashes: tuple[OpenClash, ...]
    waiting: tuple[Line, ...]
    timeline: tuple[Entry, ...]
    earlier: int


@dataclass(frozen=True)
class View:
    game: GameTitle
    seat: Seat
    play: Any  # The ruleset's own view.
    desk: Desk | None


def view_for(game: Game, seat: Seat, entries: int = TIMELINE_ENTRIES) -> View:
    return View(
        game=game.title,
        seat=seat,
        play=game.ruleset.view(game.world, seat),
        desk=_desk(game, entries) if seat.role == "gm" else None,
    )


def _desk(game: Game, entries: int) -> Desk:
    keys = game.access.live_keys()
    unauthorised = (line_for(game, e) for e in game.unauthorised())
    latest, earlier = timeline(game, entries)
    return Desk(
        seats=tuple(_seat_row(game, seat, keys[seat.id]) for seat in game.access.seats.values()),
        clashes=tuple(
            OpenClash(
                clash.id,
                clash.text,
                tuple(line_for(game, game.log.by_id[event]) for event in clash.events),
            )
            for clash in game.clashes()
        ),
        waiting=tuple(line for line in unauthorised if line.status == "waiting"),
        timeline=latest,
        earlier=earlier,
    )


def _seat_row(game: Game, seat: Seat, secrets: list[str]) -> SeatRow:
    latest = game.log.latest_of.get(seat.id)
    return SeatRow(
        id=seat.id,
        name=seat.name,
        role=seat.role,
        invitation=invitation_code(secrets[-1]) if secrets else None,
        last_heard=latest.time if latest else None,
        events=len(game.log.by_seat.get(seat.id, ())),
        allowance=game.log.allowance(seat.id) if seat.role == "player" else None,
        # A check under a withdrawn invitation says nothing of the new one.
        check=_readiness(game, key_id(secrets[-1])) if secrets else None,
    )


def _readiness(game: Game, key: str) -> Readiness | None:
    latest = max(game.log.checks_of.get(key, ()), key=lambda event: event.place, default=None)
    if latest is None or not isinstance(found := latest.fact, DeviceChecked):
        return None
    return Readiness(latest.time, not found.faults, (*found.faults, *found.cautions))
