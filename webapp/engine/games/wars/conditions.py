"""Conditions: gained, ended, and running out. What each does is in `lore.CONDITIONS`."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.actor import Condition, Figure
from webapp.engine.games.wars.lore import CONDITIONS, POSSESSED, Until, kind_of
from webapp.engine.games.wars.matters import drop_rolls
from webapp.engine.games.wars.scene import Scene, WarsDeed, effects_of, rule
from webapp.engine.games.wars.state import State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Name, Whole
from webapp.engine.table.moves import CharacterMove

MOST_CONDITIONS = 30
ENDS = {
    "removed": "until it is removed",
    "turn_start": "until a turn of theirs begins",
    "turn_end": "until a turn of theirs ends",
    "fight_end": "until the fight ends",
    "check": "until their next check",
    "day": "until day {}",
    "whole": "until their SI is full",
}


@dataclass(frozen=True)
class AddCondition(CharacterMove):
    type = "add_condition"
    name: Name
    value: Annotated[int, Whole("A condition's value", 1, 100)] = 1
    until: Until | None = None  # The condition's usual end, if none is given.
    lasts: Annotated[int, Whole("The number of turns or days", 0, 10_000)] | None = None


@dataclass(frozen=True)
class EndCondition(CharacterMove):
    type = "end_condition"
    name: Name


@dataclass(frozen=True)
class ConditionSet(WarsDeed):
    """It replaces any of the same name."""

    type = "wars.condition_set"
    own = True
    condition: Condition

    def land(self, state: State, _event: str) -> None:
        others = _without(state, self.character, self.condition.name)
        held = state.need(self.character).condition(self.condition.name)
        secret = self.secret and (held is None or held.secret)  # What was seen stays in sight.
        state.change(self.character, conditions=(*others, replace(self.condition, secret=secret)))


@dataclass(frozen=True)
class ConditionEnded(WarsDeed):
    type = "wars.condition_ended"
    own = True
    name: Name

    def land(self, state: State, _event: str) -> None:
        state.change(self.character, conditions=_without(state, self.character, self.name))


def _without(state: State, who: str, name: str) -> tuple[Condition, ...]:
    return tuple(one for one in state.need(who).conditions if one.name != name)


def why_again(target: Figure, condition: str) -> str:
    return f"{target.name} is {condition} already." if target.condition(condition) else ""


def inflict(
    scene: Scene,
    who: str,
    name: str,
    value: int = 1,
    *,
    until: Until | None = None,
    lasts: int | None = None,
    dc: int | None = None,
) -> None:
    figure, kind = scene.state.figure(who), kind_of(name)
    until = until or kind.until
    now = scene.state.day if until == "day" else figure.turns
    if held := figure.condition(name):
        value = max(value, held.value)
    condition = Condition(name, until, now + (kind.lasts if lasts is None else lasts), value, dc)
    _write(scene, ConditionSet(who, condition), condition, f"{figure.name}: {condition}.")


def lift(scene: Scene, who: str, name: str) -> None:
    figure = scene.state.figure(who)
    held = figure.condition(name) or Condition(name)
    _write(scene, ConditionEnded(who, name), held, f"{figure.name}: {name} ends.")
    if name == POSSESSED:
        drop_rolls(scene, who, "release")


def expire(scene: Scene, who: str, *untils: Until, by: int | None = None) -> None:
    """End the conditions that last until one of these, and if `by` is given, are due by then."""
    for one in scene.state.figure(who).conditions:
        if one.until in untils and (by is None or one.at <= by):
            lift(scene, who, one.name)


def fade(scene: Scene, who: str) -> None:
    figure = scene.state.figure(who)
    for one in figure.conditions:
        if kind_of(one.name).valued and one.value == 1:
            lift(scene, who, one.name)
        elif kind_of(one.name).valued:
            less = replace(one, value=one.value - 1)
            _write(scene, ConditionSet(who, less), less, f"{figure.name} is down to {less}.")


def _write(scene: Scene, fact: WarsDeed, about: Condition, words: str) -> None:
    """The table reads only of what it can see."""
    seen = kind_of(about.name).visible
    scene.write(replace(fact, text=words * seen, aside=words * (not seen), secret=about.secret))


def _add(scene: Scene, move: AddCondition) -> None:
    if len(scene.state.figure(move.character).conditions) >= MOST_CONDITIONS:
        raise Refusal(f"A character can have at most {MOST_CONDITIONS} conditions.")
    typed = move.name.strip()
    name = next((known for known in CONDITIONS if known.lower() == typed.lower()), typed)
    inflict(scene, move.character, name, move.value, until=move.until, lasts=move.lasts)


def _end(scene: Scene, move: EndCondition) -> None:
    figure = scene.state.figure(move.character)
    if figure.condition(move.name) is None:
        raise Refusal(f"{figure.name} has no condition called “{move.name}”.")
    lift(scene, move.character, move.name)


@dataclass(frozen=True)
class Tag:
    name: str
    text: str
    note: str
    harmful: bool


def tag_of(condition: Condition) -> Tag:
    kind = kind_of(condition.name)
    note = f"{kind.note} It lasts {ENDS[condition.until].format(condition.at)}."
    return Tag(condition.name, str(condition), note.strip(), kind.harmful)


RULES = {AddCondition: rule(_add), EndCondition: rule(_end)}
EFFECTS = effects_of(ConditionSet, ConditionEnded)
