"""Which events are void. The answer rests on the set of events alone, never on their order."""

from graphlib import TopologicalSorter

from webapp.engine.log.access import Access
from webapp.engine.log.event import Event
from webapp.engine.log.facts import ACCESS_FACTS
from webapp.engine.log.log import Log


def void_events(log: Log, access: Access) -> set[str]:
    """The targets of all standing voids, with everything that descends from them."""
    voids_of = {
        target.id: [one for one in voids if _may_void(log.by_id[one], target, access)]
        for target_id, voids in log.voids_of.items()
        if (target := log.by_id.get(target_id))
    }

    void: set[str] = set()
    # A void names its target by hash, so voids of voids cannot form a ring.
    for event_id in TopologicalSorter(voids_of).static_order():
        if any(voider not in void for voider in voids_of.get(event_id, [])):
            void.add(event_id)

    frontier, withdrawn = list(void), frozenset(void)
    while frontier:
        cause = frontier.pop()
        ties = log.ties_of.get(cause, ())
        tied = (one for tie, one in ties if access.counts(tie) and tie.id not in withdrawn)
        fallen = {*log.consequences_of.get(cause, ()), *filter(log.by_id.get, tied)} - void
        void |= fallen
        frontier.extend(fallen)
    return void


def _may_void(voider: Event, target: Event, access: Access) -> bool:
    if not access.counts(voider) or isinstance(target.fact, ACCESS_FACTS):
        return False
    return access.seats[voider.seat].role == "gm" or voider.seat == target.seat
