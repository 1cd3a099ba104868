"""The log in words, for a GM: one entry for each moment, with its consequences under it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from webapp.engine.event import Event
from webapp.engine.facts import (
    ACCESS_FACTS,
    AllowanceRaised,
    ClashSettled,
    DeviceChecked,
    EventsAccepted,
    EventVoided,
    GameCreated,
    KeyRevoked,
    SeatInvited,
)
from webapp.engine.game import Game
from webapp.engine.ruleset import Telling


@dataclass(frozen=True)
class Line:
    id: str
    type: str
    time: int
    author: str
    text: str
    working: tuple[str, ...]
    until: int | None
    status: Literal["stands", "void", "waiting", "held"]
    voidable: bool


@dataclass(frozen=True)
class Entry:
    line: Line
    follows: tuple[Line, ...]


def timeline(game: Game, most: int) -> tuple[tuple[Entry, ...], int]:
    """The latest entries, newest first, and how many earlier ones there are."""
    tellings = {event.id: _tell(game, event) for event in game.log.events}
    parents = {event.id: _parent(game, event, tellings[event.id]) for event in game.log.events}
    groups: dict[str, list[Event]] = defaultdict(list)
    for event in game.log.events:
        groups[_root(event.id, parents)].append(event)

    roots = sorted((game.log.by_id[root] for root in groups), key=lambda e: (e.time, e.place))
    entries = tuple(
        Entry(
            line_for(game, root, tellings[root.id]),
            tuple(line_for(game, e, tellings[e.id]) for e in groups[root.id] if e is not root),
        )
        for root in roots[::-1][:most]
    )
    return entries, len(roots) - len(entries)


def line_for(game: Game, event: Event, telling: Telling | None = None) -> Line:
    telling = telling or _tell(game, event)
    return Line(
        id=event.id,
        type=event.fact.type if event.fact else "",
        time=event.time,
        author=game.log.keyring[event.key].seat.name,
        text=telling.text,
        working=telling.working,
        until=telling.until,
        status=_status(game, event),
        voidable=game.stands(event) and not isinstance(event.fact, ACCESS_FACTS),
    )


def _status(game: Game, event: Event) -> Literal["stands", "void", "waiting", "held"]:
    if event.fact is None:
        return "held"
    if not (game.access.counts(event) or isinstance(event.fact, GameCreated)):
        return "waiting"
    return "void" if event.id in game.replay.void else "stands"


def _parent(game: Game, event: Event, telling: Telling) -> str:
    target = event.fact.target if isinstance(event.fact, EventVoided) else None
    named = (target, telling.under, *event.because)
    return next((cause for cause in named if cause and cause in game.log.by_id), event.id)


def _root(event_id: str, parents: dict[str, str]) -> str:
    path: set[str] = set()
    while event_id not in path:  # Ends at an event that is its own parent, or in a ring of links.
        path.add(event_id)
        event_id = parents[event_id]
    parents.update(dict.fromkeys(path, event_id))
    return event_id


def _tell(game: Game, event: Event) -> Telling:
    match event.fact:
        case None:
            text = "Something from a newer release. Update the app to read it"
        case GameCreated(name=name, gm=gm):
            text = f"{gm} made the game “{name}”"
        case SeatInvited(name=name, role=role):
            text = f"{name} was invited as a {'GM' if role == 'gm' else 'player'}"
        case KeyRevoked(key=key):
            grant = game.log.keyring.get(key)
            text = f"The invitation of {grant.seat.name if grant else 'a seat'} was withdrawn"
        case EventsAccepted(accepts=accepts):
            text = f"Accepted from a withdrawn invitation: {len(accepts):,}"
        case AllowanceRaised(seat=seat, events=events):
            holder = game.access.seats.get(seat)
            text = f"{holder.name if holder else 'A seat'} may now write {events:,} events"
        case EventVoided(target=target, reason=reason):
            undone = game.log.by_id.get(target)
            verb = "Restored" if undone and isinstance(undone.fact, EventVoided) else "Voided"
            text = f"{verb}: {reason}" if reason else verb
        case ClashSettled(reason=reason):
            text = "A clash was let stand" + (f": {reason}" if reason else "")
        case DeviceChecked(faults=faults, cautions=cautions):
            verdict = "is not ready" if faults else "is ready"
            owner = game.log.keyring[event.key].seat.name
            return Telling(f"{owner}'s device {verdict} for the park", (*faults, *cautions))
        case _:
            return game.ruleset.tell(game.world, event)
    return Telling(text)
