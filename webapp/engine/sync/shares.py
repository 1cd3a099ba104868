"""All that one seat may be sent."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import takewhile

from webapp.engine import records
from webapp.engine.log.event import Event, place_of
from webapp.engine.log.holdings import digest_of
from webapp.engine.log.seats import Seat, grant_in
from webapp.engine.play.game import Game
from webapp.engine.show.view import View, view_for
from webapp.engine.sync.outlines import Parts
from webapp.engine.sync.parcels import papers_of


@dataclass(frozen=True)
class Share:
    seat: Seat
    events: list[Event]
    sealed: dict[str, Event]  # By id, in replay order.
    view: View | None
    tag: str

    @cached_property
    def parts(self) -> Parts:
        return Parts(records.as_json(self.view))


def share_of(game: Game, seat: Seat) -> Share:
    return game.remembered(("share", seat.id), lambda: _share(game, seat))


def _share(game: Game, seat: Seat) -> Share:
    if seat.role == "gm":
        return Share(seat, game.log.events, {}, None, digest_of(game.log.events)[:16])
    own = game.log.by_seat.get(seat.id, [])
    concerning = [*game.ruleset.concerning(game.world, seat), *papers_of(game, seat)]
    sealed = with_their_voids(game, [*concerning, *(event.id for event in own)], seat)
    sealed = _worth_carrying(game, seat, sealed)
    view = view_for(game, seat)
    # Made only of what the seat is sent anyway, so the tag tells nothing of anyone else.
    summary = records.as_json([view, digest_of(own), digest_of(sealed)])
    by_id = {event.id: event for event in sorted(sealed, key=place_of)}
    return Share(seat, own, by_id, view, sha256(summary.encode()).hexdigest()[:16])


def _worth_carrying(game: Game, seat: Seat, events: list[Event]) -> list[Event]:
    """Not what a lone GM had set up by the time of inviting the seat.

    The server hears of that with the invitation, and each later GM is given it with their own seat.
    """
    papers, opening = papers_of(game, seat), game.remembered("opening", lambda: _opening(game))
    invited = next((game.log.by_id[paper] for paper in papers if paper in opening), None)
    if invited is None:
        return events

    def set_up(event: Event) -> bool:
        # The rest of an import follows its invitations, in the same instant.
        along = bool(event.because) and event.time == invited.time
        return event.id in opening and (event.order < invited.order or along)

    return [event for event in events if event.id in papers or not set_up(event)]


def _opening(game: Game) -> set[str]:
    """The log until a second device writes in it, or a second GM is invited."""
    first = game.log.events[0]

    def alone(event: Event) -> bool:
        grant = grant_in(event)
        other_gm = grant and grant.seat.role == "gm" and grant.seat.id != first.seat
        return event.device == first.device and not other_gm

    return {event.id for event in takewhile(alone, game.log.events)}


def with_their_voids(game: Game, events: Iterable[str], seat: Seat) -> list[Event]:
    """Others' events among these, and their voids: a ruling travels with its retraction."""
    found = set(events)
    frontier, voids_of = found, game.log.voids_of
    while frontier:
        frontier = {void for one in voids_of.keys() & frontier for void in voids_of[one]} - found
        found |= frontier
    return [event for event in map(game.log.by_id.__getitem__, found) if event.seat != seat.id]
