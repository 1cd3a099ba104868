"""Records that are edited field by field, by people who may not have heard of each other's edits.

Each edit names what it replaces. An override stands wherever it sorts, and a change that it had
not seen is handed back, to be shown as a clash.
"""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from webapp.engine.records.kinds import EventId

R = TypeVar("R")
Replaces = dict[str, tuple[EventId, ...]]


@dataclass(frozen=True)
class Unseen:
    field: str
    change: str
    override: str


@dataclass(frozen=True)
class Edited(Generic[R]):
    value: R
    overrides: Mapping[str, str] = field(default_factory=dict)  # Each field's standing override.
    since: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # It, and changes after it.
    undone: Mapping[str, Replaces] = field(default_factory=dict)  # What void edits had seen.

    def seen(self, names: Iterable[str]) -> Replaces:
        """What a new edit of these fields would replace."""
        return {name: self.since.get(name, ()) for name in names}

    def differing(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        return {name: new for name, new in changes.items() if getattr(self.value, name) != new}

    def skip(self, event: str, replaces: Replaces) -> "Edited[R]":
        """Note a void edit. Whoever saw it had also seen what it replaced."""
        return dataclasses.replace(self, undone={**self.undone, event: replaces})

    def override(
        self, event: str, changes: Mapping[str, Any], replaces: Replaces
    ) -> tuple["Edited[R]", list[Unseen]]:
        unseen = [
            Unseen(name, change, event)
            for name, new in changes.items()
            for change in self.since.get(name, ())
            if change not in self._known(name, replaces.get(name, ()))
            # Two GMs who made the same edit have nothing to settle.
            and not (change == self.overrides.get(name) and getattr(self.value, name) == new)
        ]
        edited = Edited(
            _with(self.value, changes),
            {**self.overrides, **dict.fromkeys(changes, event)},
            {**self.since, **dict.fromkeys(changes, (event,))},
            self.undone,
        )
        return edited, unseen

    def adjust(
        self, event: str, name: str, amount: int, seen: tuple[str, ...]
    ) -> tuple["Edited[R]", list[Unseen]]:
        """Change a number by an amount, so that two changes made apart both count."""
        override = self.overrides.get(name)
        if override is not None and override not in self._known(name, seen):
            return self, [Unseen(name, event, override)]
        value = _with(self.value, {name: getattr(self.value, name) + amount})
        since = {**self.since, name: (*self.since.get(name, ()), event)}
        return Edited(value, self.overrides, since, self.undone), []

    def _known(self, name: str, seen: tuple[str, ...]) -> set[str]:
        known, frontier = set(seen), list(seen)
        while frontier:
            earlier = set(self.undone.get(frontier.pop(), {}).get(name, ())) - known
            known |= earlier
            frontier += earlier
        return known


def _with(record: Any, changes: Mapping[str, Any]) -> Any:
    return dataclasses.replace(record, **changes)
