"""Where each item has been, pieced together from what every phone and GM reported.

Each move names the step before it, so a trail is followed by those links and not by replay order.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from webapp.engine.games.lives.items.belongings import (
    WITHIN_REACH,
    ItemMoved,
    ItemTaken,
    item_called,
)
from webapp.engine.games.lives.items.placing import ItemCreated, ItemPlaced
from webapp.engine.games.lives.names import Faces
from webapp.engine.games.lives.reports.pairing import MOMENT
from webapp.engine.games.lives.reports.placeholders import (
    match_placeholders,
    real_item,
    receiver_of,
)
from webapp.engine.games.lives.reports.scenes import Scenes, Sides, name_sides
from webapp.engine.games.lives.sheet import Thing
from webapp.engine.games.lives.state import State
from webapp.engine.games.lives.world import Step, Trails
from webapp.engine.play.clashes import Clash
from webapp.engine.records.words import say

_STEPS = frozenset((ItemCreated, ItemPlaced, ItemTaken, ItemMoved))


def trace(state: State, faces: Faces, scenes: Scenes | None = None) -> Trails:
    scenes = scenes or Scenes(state)
    trails = Trails({item: thing.value for item, thing in state.things.items()})
    steps = _handed_over(_steps(state, trails), state, scenes)
    trails.merged = match_placeholders(state, steps, trails.things, faces, scenes)
    claimed = {step.id: step for step in trails.merged.values()}
    steps = [claimed.get(step.id, step) for step in steps]
    placings = ((one, state.logged[one].fact) for one in claimed)
    recognitions = {one for one, fact in placings if getattr(fact, "placeholder", None)}
    walk = _Walk(trails, steps, recognitions)
    for step in steps:
        if step.id == step.item and step.id not in trails.merged:
            trails.steps[step.item] = walk.trail_from(step)
    for step in steps:
        if step.previous and step.id not in walk.reached:
            trails.clashes.append(_out_of_reach(step, state, trails))
        taken = state.logged[step.id].fact
        if isinstance(taken, ItemTaken) and step.id not in trails.merged:
            given = state.logged.get(taken.transfer or "")
            if given and not given.void:
                text = say(
                    "“{item}” was scanned by someone other than the one who was given it.",
                    item=taken.name,
                )
                trails.clashes.append(Clash(text, (given.event.id, step.id)))
    return trails


def _out_of_reach(step: Step, state: State, trails: Trails) -> Clash:
    who, item = state.name(step.mover), item_called(trails, step.item)
    text = say("{who} moved {item}, but by the other reports did not have it.", who=who, item=item)
    return Clash(text, (step.id,))


def learn_from_loot(state: State, scenes: Scenes, trails: Trails, sides: Sides) -> None:
    """Where loot has found its way, it tells who the nameless winner or loser was."""
    ends = [(step.id, step) for trail in trails.steps.values() for step in trail]
    for event, step in (*ends, *trails.merged.items()):
        causes = state.logged[event].event.because
        if step.how == "looted" and causes and (account := scenes.outcomes.get(causes[0])):
            loser = step.mover if step.mover in state.characters else None
            name_sides(
                sides, account, step.holder if step.holder in state.characters else None, loser
            )


def _steps(state: State, trails: Trails) -> list[Step]:
    told = [one for one in state.logged.values() if type(one.fact) in _STEPS and not one.void]
    steps = []
    for logged in told:
        step_id, time = logged.event.id, logged.event.time
        match logged.fact:
            case ItemCreated(holder=holder, where=where):
                steps.append(Step(step_id, step_id, time, holder, "placed", where))
            case ItemPlaced(item=item, holder=holder, where=where, replaces=previous) as placed:
                # A typed item that a GM has recognised came when it was typed.
                time = state.logged.get(placed.placeholder or "", logged).event.time
                steps.append(Step(step_id, item, time, holder, "placed", where, previous))
            case ItemTaken(character=holder, name=name, source=source, text=text):
                trails.things[step_id] = Thing(name, text)
                steps.append(Step(step_id, step_id, time, holder, "taken", source))
            case ItemMoved(character=mover, item=item, place=place, to=to, previous=previous):
                holder = mover if place in WITHIN_REACH else None
                steps.append(Step(step_id, item, time, holder, place, to, previous, mover))
    return steps


def _handed_over(steps: list[Step], state: State, scenes: Scenes) -> list[Step]:
    """Give each step that parts with an item its receiver, where that is beyond doubt."""
    # Nobody can guess a step's id. Whoever names one was handed it, by a code or by a GM.
    claimants: dict[str | None, str | None] = {}
    for step in reversed(steps):
        fact = state.logged[step.id].fact
        if isinstance(fact, ItemTaken):
            claimants[fact.transfer] = step.holder
        elif step.mover:
            claimants.setdefault(step.previous, step.mover)

    def received(step: Step) -> Step:
        if step.holder or not step.mover:
            return step
        receiver = claimants.get(step.id)
        if step.how != "dropped":
            named = state.receivers.get(step.id) or state.faces().who(step.detail)
            receiver = named or receiver or receiver_of(state, scenes, step).character
            if receiver == step.mover:
                return step  # Someone else of the same name, then.
        return replace(step, holder=receiver)

    return list(map(received, steps))


class _Walk:
    def __init__(self, trails: Trails, steps: list[Step], recognitions: set[str]) -> None:
        self.trails = trails
        self.reached: set[str] = set()
        self.same_step = {placeholder: step.id for placeholder, step in trails.merged.items()}
        self.moves_after: dict[str, list[Step]] = defaultdict(list)
        self.recognised_after: dict[str, list[Step]] = defaultdict(list)
        self.waiting: dict[str, list[Step]] = defaultdict(list)  # Of those, by item.
        self.placings: dict[str, list[Step]] = defaultdict(list)
        # The moves of a phone that never knew it had lost an item, and so nor that it came back.
        self.put_off: dict[tuple[str, str | None], list[Step]] = defaultdict(list)
        for step in steps:
            previous = self.same_step.get(step.previous or "", step.previous)
            if previous and step.mover:
                self.moves_after[previous].append(step)
            elif previous:
                self.placings[self._real(step.item)].append(step)
                if step.id in recognitions:
                    self.recognised_after[previous].append(step)

    def trail_from(self, origin: Step) -> list[Step]:
        trail = self._onward(origin, origin.item, origin.time)
        for placing in self.placings[origin.item]:
            if placing.id in self.reached:
                continue
            last, seen = trail[-1], self.same_step.get(placing.previous or "", placing.previous)
            if last.id != seen and last.holder != placing.holder:
                name = item_called(self.trails, origin.item)
                text = say(
                    "{item} was placed by a GM who had not heard of its last move.", item=name
                )
                self.trails.clashes.append(Clash(text, (last.id, placing.id)))
            # To say who has what was handed to nobody is to say who has had it since.
            trail += self._onward(placing, origin.item, (placing if last.holder else last).time)
        return trail

    def _onward(self, start: Step, item: str, since: int) -> list[Step]:
        trail = [start]
        self.reached.add(start.id)
        alike = [start]
        while moves := self._next(alike, item, since):
            first, since = moves[0], moves[0].time
            # Two phones of one seat may report the same move. Anything else is a fork.
            alike = [move for move in moves if move.outcome == first.outcome]
            for fork in (move for move in moves if move.outcome != first.outcome):
                text = say("{item} went two ways at once.", item=item_called(self.trails, item))
                self.trails.clashes.append(Clash(text, (first.id, fork.id)))
            self.reached.update(move.id for move in moves)
            trail.append(first)
        return trail

    def _next(self, steps: list[Step], item: str, since: int) -> list[Step]:
        """What a GM has recognised takes its place in the trail by its time."""
        key = item, steps[0].holder
        after = (move for one in steps if one.holder for move in self.moves_after[one.id])
        moves = self._open(after, *key)
        moves = moves or [
            one for one in self._open(self.put_off[key], *key) if one.time > since - MOMENT
        ]
        typed = (one for step in steps for one in self.recognised_after[step.id])
        waiting = self.waiting[item] = self._open((*typed, *self.waiting[item]), item, None)
        first = min(waiting, key=lambda one: one.time, default=None)
        if first and (not moves or first.time < moves[0].time or first.holder == steps[0].holder):
            self.put_off[key] += moves
            return [first]
        return moves

    def _open(self, steps: Iterable[Step], item: str, mover: str | None) -> list[Step]:
        return [
            step
            for step in steps
            if step.mover == mover and self._real(step.item) == item and step.id not in self.reached
        ]

    def _real(self, item: str) -> str:
        return real_item(item, self.trails.merged)


def without_the_departed(trails: Trails, state: State) -> Trails:
    """What they brought and still hold goes with them. All else stays, wherever it has got to."""
    if not state.departed:
        return trails

    def goes(trail: list[Step]) -> bool:
        first = trail[0]
        brought = first.how == "taken" or first.holder in state.logged[first.id].event.because
        return brought and {first.holder, trail[-1].holder} <= state.departed.keys()

    def unheld(step: Step) -> Step:
        gone = state.departed.get(step.holder or "")
        return replace(step, holder=None, detail=gone.sheet.value.name) if gone else step

    staying = ((item, trail) for item, trail in trails.steps.items() if not goes(trail))
    return replace(trails, steps={item: list(map(unheld, trail)) for item, trail in staying})
