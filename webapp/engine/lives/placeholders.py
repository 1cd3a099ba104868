"""Matching the items that players typed by name with the transfers that others reported."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from webapp.engine.lives.deeds import ItemTaken, Place
from webapp.engine.lives.faces import Faces
from webapp.engine.lives.gm_facts import ItemPlaced, Thing
from webapp.engine.lives.lore import folded
from webapp.engine.lives.state import State


@dataclass(frozen=True)
class Step:
    """One step of an item's trail."""

    id: str
    item: str
    time: int
    holder: str | None  # None when it lies somewhere, or is with someone unknown.
    how: Place | Literal["placed", "taken"]
    detail: str  # The typed name or place.
    previous: str | None = None
    mover: str | None = None

    @property
    def outcome(self) -> tuple[str | None, str]:
        return self.holder, self.how

    @property
    def is_arrival(self) -> bool:
        return self.holder is not None and self.holder != self.mover


def match_placeholders(
    state: State, steps: list[Step], things: dict[str, Thing], faces: Faces
) -> dict[str, Step]:
    """For each placeholder, the arrival that it stands for.

    Only a GM's link or a transfer to that very character can match, so typing the name of an item
    never reveals its text.
    """
    merged: dict[str, Step] = {}

    def merge(placeholder: str, step: Step) -> bool:
        if real_item(step.item, merged) == placeholder:  # Each says that it came from the other.
            return False
        merged[placeholder] = step
        return True

    takings = {s.id: state.logged[s.id].fact for s in steps if s.how == "taken"}
    unclaimed: dict[tuple[str | None, str], list[Step]] = defaultdict(list)
    for step in steps:
        fact = state.logged[step.id].fact
        linked = fact.placeholder if isinstance(fact, ItemPlaced) else None
        if linked in takings and linked not in merged:
            merge(linked, step)
        elif step.is_arrival and step.how != "taken" and step.item in things:
            unclaimed[step.holder, folded(things[step.item].name)].append(step)

    endings = _endings(steps, merged)
    arrivals = {step.id: step for step in steps if step.is_arrival and step.mover}
    for placeholder, taken in takings.items():
        if not isinstance(taken, ItemTaken) or placeholder in merged:
            continue
        if taken.transfer:
            named = arrivals.get(taken.transfer)
            if named and named.holder == taken.character:
                merge(placeholder, named)
        else:
            candidates = unclaimed[taken.character, folded(taken.name)]
            source = faces.who(taken.source)
            for step in candidates:
                from_source = source is None or step.mover in (None, source)
                over = _ended_before(state, endings.get(step.id), placeholder)
                is_news = step.id not in taken.besides and not over
                if from_source and is_news and merge(placeholder, step):
                    candidates.remove(step)
                    break
    return merged


def real_item(item: str, merged: dict[str, Step]) -> str:
    while item in merged:
        item = merged[item].item
    return item


def _endings(steps: list[Step], merged: dict[str, Step]) -> dict[str, Step]:
    """For each arrival, the holder's move or GM's placing that ended the item's stay."""
    endings: dict[str, Step] = {}
    stays: dict[str, list[Step]] = defaultdict(list)
    items: dict[str | None, str] = {}
    for step in steps:
        # One trail may call its item by a placeholder's id at one step and its own at the next.
        item = items[step.id] = items.get(step.previous) or real_item(step.item, merged)
        for arrival in stays[item]:
            if step.mover is None or step.mover == arrival.holder != step.holder:
                endings[arrival.id] = step
        stays[item] = [arrival for arrival in stays[item] if arrival.id not in endings]
        if step.is_arrival:
            stays[item].append(step)
    return endings


def _ended_before(state: State, ending: Step | None, placeholder: str) -> bool:
    """An item that is typed after it has come and gone has come again."""
    if ending is None:
        return False
    ended, typed = state.logged[ending.id].event, state.logged[placeholder].event
    # Order says nothing of a GM whom the phone had not met.
    return ended.order < typed.order and (ending.mover is not None or ended.time <= typed.time)
