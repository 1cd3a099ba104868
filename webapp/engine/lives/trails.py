"""Where each item has been, pieced together from what every phone and GM reported.

Each move names the step before it, so a trail is followed by those links and not by replay order.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from webapp.engine.lives.belongings import WITHIN_REACH
from webapp.engine.lives.deeds import ItemMoved, ItemTaken
from webapp.engine.lives.faces import Faces
from webapp.engine.lives.gm_facts import ItemCreated, ItemPlaced, Thing
from webapp.engine.lives.placeholders import Step, match_placeholders, real_item
from webapp.engine.lives.state import State
from webapp.engine.ruleset import Clash

_STEPS = frozenset((ItemCreated, ItemPlaced, ItemTaken, ItemMoved))


@dataclass
class Trails:
    things: dict[str, Thing] = field(default_factory=dict)  # Real items, and placeholders.
    steps: dict[str, list[Step]] = field(default_factory=dict)  # For each item, oldest first.
    merged: dict[str, Step] = field(default_factory=dict)  # What each placeholder turned out to be.
    clashes: list[Clash] = field(default_factory=list)


def trace(state: State, faces: Faces) -> Trails:
    trails = Trails({item: thing.value for item, thing in state.things.items()})
    steps = _steps(state, faces, trails)
    trails.merged = match_placeholders(state, steps, trails.things, faces)
    walk = _Walk(trails, steps)
    for step in steps:
        if step.id == step.item and step.id not in trails.merged:
            trails.steps[step.item] = walk.trail_from(step)
    for step in steps:
        if step.previous and step.id not in walk.reached:
            text = "An item was moved by someone who, by the other reports, did not have it."
            trails.clashes.append(Clash(text, (step.id,)))
        taken = state.logged[step.id].fact
        if isinstance(taken, ItemTaken) and step.id not in trails.merged:
            given = state.logged.get(taken.transfer or "")
            if given and not given.void:
                text = f"“{taken.name}” was scanned by someone other than the one who was given it."
                trails.clashes.append(Clash(text, (given.event.id, step.id)))
    return trails


def _steps(state: State, faces: Faces, trails: Trails) -> list[Step]:
    told = [one for one in state.logged.values() if type(one.fact) in _STEPS and not one.void]
    facts = (logged.fact for logged in reversed(told))
    claimants = {fact.transfer: fact.character for fact in facts if isinstance(fact, ItemTaken)}
    steps = []
    for logged in told:
        step_id, time = logged.event.id, logged.event.time
        match logged.fact:
            case ItemCreated(holder=holder, where=where):
                steps.append(Step(step_id, step_id, time, holder, "placed", where))
            case ItemPlaced(item=item, holder=holder, where=where, replaces=previous):
                steps.append(Step(step_id, item, time, holder, "placed", where, previous))
            case ItemTaken(character=holder, name=name, source=source, text=text):
                trails.things[step_id] = Thing(name, text)
                steps.append(Step(step_id, step_id, time, holder, "taken", source))
            case ItemMoved(character=mover, item=item, place=place, to=to, previous=previous):
                named = state.receivers.get(step_id) or faces.who(to) or claimants.get(step_id)
                receiver = named if place in ("given", "looted") else None
                holder = mover if place in WITHIN_REACH else receiver
                if receiver == mover:
                    holder = None  # Someone else of the same name, then.
                steps.append(Step(step_id, item, time, holder, place, to, previous, mover))
    return steps


class _Walk:
    def __init__(self, trails: Trails, steps: list[Step]) -> None:
        self.trails = trails
        self.reached: set[str] = set()
        self.same_step = {placeholder: step.id for placeholder, step in trails.merged.items()}
        self.moves_after: dict[str, list[Step]] = defaultdict(list)
        self.placings: dict[str, list[Step]] = defaultdict(list)
        for step in steps:
            if step.previous and step.mover:
                self.moves_after[self.same_step.get(step.previous, step.previous)].append(step)
            elif step.previous:
                self.placings[self._real(step.item)].append(step)

    def trail_from(self, origin: Step) -> list[Step]:
        trail = self._onward(origin, origin.item)
        for placing in self.placings[origin.item]:
            last, seen = trail[-1], self.same_step.get(placing.previous or "", placing.previous)
            if last.id != seen and last.holder != placing.holder:
                self._clash(
                    origin.item,
                    "was placed by a GM who had not heard of its last move",
                    last,
                    placing,
                )
            trail += self._onward(placing, origin.item)
        return trail

    def _onward(self, start: Step, item: str) -> list[Step]:
        trail = [start]
        self.reached.add(start.id)
        alike = [start]
        while moves := self._moves_from(alike, item):
            first = moves[0]
            # Two phones of one seat may report the same move. Anything else is a fork.
            alike = [move for move in moves if move.outcome == first.outcome]
            for fork in (move for move in moves if move.outcome != first.outcome):
                self._clash(item, "went two ways at once", first, fork)
            self.reached.update(move.id for move in moves)
            trail.append(first)
        return trail

    def _moves_from(self, steps: list[Step], item: str) -> list[Step]:
        return [
            move
            for step in steps
            for move in self.moves_after[step.id]
            if move.mover == step.holder
            and self._real(move.item) == item
            and move.id not in self.reached
        ]

    def _real(self, item: str) -> str:
        return real_item(item, self.trails.merged)

    def _clash(self, item: str, what: str, *steps: Step) -> None:
        text = f"“{self.trails.things[item].name}” {what}."
        self.trails.clashes.append(Clash(text, tuple(step.id for step in steps)))
