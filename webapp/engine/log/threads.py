"""A log's events grouped into moments: each root, with all that descends from it."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from webapp.engine.log.event import Event, replaced_by
from webapp.engine.log.facts import EventVoided
from webapp.engine.log.log import Log


class Threads:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._roots: list[Event] = []  # Oldest first.
        self._follows: dict[str, list[Event]] = defaultdict(list)
        self._root_of: dict[str, str] = {}
        self._awaited: set[str] = set()  # Named as causes, but not here yet.
        self._times: dict[str, int] = {}  # Of edits: when each is listed.
        self._under: Mapping[str, str] = {}

    def __len__(self) -> int:
        return len(self._roots)

    def latest(self, most: int) -> Iterator[tuple[Event, list[Event]]]:
        for root in islice(reversed(self._roots), max(most, 0)):
            yield root, self._follows.get(root.id, [])

    def catch_up(self, under: Mapping[str, str] | None = None) -> None:
        """Take in what has arrived. Only a new `under`, or a cause after its effect, regroups."""
        under = under or {}
        if under is not self._under and under != self._under:
            self.regroup(under)
        for event in self._log.arrivals[len(self._root_of) :]:
            if event.id in self._awaited or event.id in under:
                self.regroup(under)
                return
            named = _named_by(event, None)
            self._awaited.update(cause for cause in named if cause not in self._root_of)
            self._note_time(event)
            roots = (self._root_of[cause] for cause in named if cause in self._root_of)
            self._file(event, next(roots, event.id))

    def regroup(self, under: Mapping[str, str]) -> None:
        """`under` puts events beneath others that they do not name as causes."""
        log, self._under = self._log, under
        self._roots, self._follows, self._root_of = [], defaultdict(list), {}
        self._awaited, self._times, parents = set(), {}, {}
        for event in log.events:
            for cause in _named_by(event, under.get(event.id)):
                if cause not in log.by_id:
                    self._awaited.add(cause)
                elif event.id not in parents:
                    parents[event.id] = cause
        for event in log.events:  # In replay order, so only the roots are left to sort.
            self._note_time(event)
            root = self._root_of[event.id] = _root(event.id, parents)
            (self._roots if root == event.id else self._follows[root]).append(event)
        self._roots.sort(key=self._time)

    def _note_time(self, event: Event) -> None:
        """Whatever the GMs' clocks say, an edit is listed after those that it replaced."""
        if replaces := replaced_by(event):
            named = {one for ids in replaces.values() for one in ids}
            self._awaited.update(one for one in named if one not in self._root_of)
            earlier = (self._log.by_id[one] for one in named if one in self._root_of)
            self._times[event.id] = max((event.time, *map(self._time, earlier)))

    def _time(self, event: Event) -> int:
        return self._times.get(event.id, event.time)

    def _file(self, event: Event, root: str) -> None:
        self._root_of[event.id] = root
        if root == event.id:
            insort(self._roots, event, key=lambda one: (self._time(one), one.place))
        else:
            insort(self._follows[root], event, key=lambda one: one.place)


def _named_by(event: Event, under: str | None) -> list[str]:
    causes = event.fact.listed_under(event.because) if event.fact else event.because
    target = event.fact.target if isinstance(event.fact, EventVoided) else None
    return [cause for cause in (target, under, *causes) if cause]


def _root(event_id: str, parents: dict[str, str]) -> str:
    path: set[str] = set()
    while event_id in parents and event_id not in path:  # Links may form a ring.
        path.add(event_id)
        event_id = parents[event_id]
    parents.update(dict.fromkeys(path, event_id))
    return event_id
