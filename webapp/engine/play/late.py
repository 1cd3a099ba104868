"""Events that were sent under a withdrawn invitation, and what GMs have ruled on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.engine.log.access import Access, access_from
from webapp.engine.log.event import Event
from webapp.engine.log.facts import EventsAccepted, EventsRejected
from webapp.engine.log.log import Log
from webapp.engine.play.clashes import Clash
from webapp.engine.play.replay import Replay
from webapp.engine.records.words import say


class Trial(Replay):
    """The game as it would be if all such events counted. It serves only to put them in words."""

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self.notice(log.events)

    def _access_from(self, events: Sequence[Event]) -> Access:
        keyring = self.log.keyring
        seats = {grant.seat.id: grant.seat for grant in keyring.values()}
        return replace(access_from(events), seats=seats, grants=dict(keyring), revoked=set())


def ruled_both_ways(log: Log, access: Access, rejections: Sequence[Event]) -> Iterator[Clash]:
    """An acceptance cannot be taken back, so it stands."""
    for rejection in rejections:
        assert isinstance(rejection.fact, EventsRejected)  # noqa: S101 - the log filed it so
        both = access.accepted & log.by_id.keys() & set(rejection.fact.rejects)
        for event in log.events if both else ():
            accepts = event.fact.accepts if isinstance(event.fact, EventsAccepted) else ()
            if access.counts(event) and (shared := both.intersection(accepts)):
                noes, ayes, sender = (
                    log.keyring[one.key].seat.name
                    for one in (rejection, event, log.by_id[min(shared)])
                )
                text = say(
                    "{noes} rejected late events of {sender}'s that {ayes} accepted. "
                    "They count, unless you void them.",
                    noes=noes,
                    sender=sender,
                    ayes=ayes,
                )
                yield Clash(text, (rejection.id, event.id))
