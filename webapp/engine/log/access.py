"""Who may write and read, worked out from the events that hand out and revoke keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from webapp.engine.log.event import Event
from webapp.engine.log.facts import EventsAccepted, GameCreated, KeyRevoked
from webapp.engine.log.keys import key_id
from webapp.engine.log.seats import Grant, Seat, grant_in


@dataclass
class Access:
    founding: GameCreated | None = None
    seats: dict[str, Seat] = field(default_factory=dict)
    grants: dict[str, Grant] = field(default_factory=dict)
    revoked: set[str] = field(default_factory=set)
    accepted: set[str] = field(default_factory=set)

    def counts(self, event: Event) -> bool:
        """Whether an event has authority. One that has none waits for a GM."""
        granted = event.key in self.grants
        return granted and (event.key not in self.revoked or event.id in self.accepted)

    def reader(self, secret: str) -> Seat | None:
        """The seat whose view a key may read."""
        grant = self.grants.get(key_id(secret))
        if grant is None or grant.secret != secret or key_id(secret) in self.revoked:
            return None
        return self.seats[grant.seat.id]

    def live_keys(self) -> dict[str, list[str]]:
        """Each seat's unrevoked secrets, oldest first."""
        keys: dict[str, list[str]] = {seat: [] for seat in self.seats}
        for key, grant in self.grants.items():
            if key not in self.revoked:
                keys[grant.seat.id].append(grant.secret)
        return keys


def access_from(events: Sequence[Event]) -> Access:
    """Read the access events, in replay order.

    Revoking a GM, or accepting what a revoked GM wrote, reaches back to events that sort earlier,
    so the reading starts again. `revoked` and `accepted` only grow, so it ends.
    """
    access = Access()
    while not _read_through(events, access):
        access = Access(revoked=access.revoked, accepted=access.accepted)
    return access


def _read_through(events: Sequence[Event], access: Access) -> bool:
    waiting: set[str] = set()
    for event in events:
        fact = event.fact
        if isinstance(fact, GameCreated):
            access.founding = access.founding or fact
        elif not access.counts(event):
            waiting.add(event.id)
            continue
        if grant := grant_in(event):
            access.seats.setdefault(grant.seat.id, grant.seat)
            access.grants.setdefault(key_id(grant.secret), grant)
        if isinstance(fact, KeyRevoked | EventsAccepted) and _reaches_back(fact, access, waiting):
            return False
    return True


def _reaches_back(fact: KeyRevoked | EventsAccepted, access: Access, waiting: set[str]) -> bool:
    accepted = set(fact.accepts) - access.accepted
    access.accepted |= accepted
    if isinstance(fact, KeyRevoked) and fact.key not in access.revoked:
        access.revoked.add(fact.key)
        grant = access.grants.get(fact.key)
        if grant and grant.seat.role == "gm":
            return True
    return not accepted.isdisjoint(waiting)
