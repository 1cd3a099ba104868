"""All that one seat may be sent."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from webapp.engine import records
from webapp.engine.log.event import Event, place_of
from webapp.engine.log.holdings import digest_of
from webapp.engine.log.seats import Seat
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
    view_json: str = "null"

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.view_json)


def share_of(game: Game, seat: Seat) -> Share:
    return game.remembered(("share", seat.id), lambda: _share(game, seat))


def _share(game: Game, seat: Seat) -> Share:
    if seat.role == "gm":
        return Share(seat, game.log.events, {}, None, digest_of(game.log.events)[:16])
    own = game.log.by_seat.get(seat.id, [])
    concerning = [*game.ruleset.concerning(game.world, seat), *papers_of(game, seat)]
    sealed = with_their_voids(game, [*concerning, *(event.id for event in own)], seat)
    view = view_for(game, seat)
    view_json = records.as_json(view)
    # Made only of what the seat is sent anyway, so the tag tells nothing of anyone else.
    summary = view_json + digest_of(own) + digest_of(sealed)
    by_id = {event.id: event for event in sorted(sealed, key=place_of)}
    return Share(seat, own, by_id, view, sha256(summary.encode()).hexdigest()[:16], view_json)


def with_their_voids(game: Game, events: Iterable[str], seat: Seat) -> list[Event]:
    """Others' events among these, and their voids: a ruling travels with its retraction."""
    found = set(events)
    frontier, voids_of = found, game.log.voids_of
    while frontier:
        frontier = {void for one in voids_of.keys() & frontier for void in voids_of[one]} - found
        found |= frontier
    return [event for event in map(game.log.by_id.__getitem__, found) if event.seat != seat.id]
