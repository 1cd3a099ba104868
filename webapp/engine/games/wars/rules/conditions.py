"""Conditions: gained, ended, and running out."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.data.conditions import CONDITIONS, POSSESSED, Until, kind_of
from webapp.engine.games.wars.facts.person import ConditionEnded, ConditionSet
from webapp.engine.games.wars.facts.waiting import RollClosed
from webapp.engine.games.wars.figure import Condition
from webapp.engine.games.wars.matters import Purpose
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Name, Whole
from webapp.engine.table.moves import CharacterMove

MOST_CONDITIONS = 30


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
    _set(scene, who, condition, f"{figure.name}: {condition}.")


def lift(scene: Scene, who: str, name: str) -> None:
    words = f"{scene.state.name_of(who)}: {name} ends."
    seen = kind_of(name).visible
    held = scene.state.figure(who).condition(name)
    ended = ConditionEnded(who, name, text=words * seen, aside=words * (not seen))
    scene.write(replace(ended, secret=bool(held and held.secret)))
    if name == POSSESSED:
        drop_rolls(scene, who, "release")


def drop_rolls(scene: Scene, who: str, *purposes: Purpose) -> None:
    """Those whose cause has ended."""
    for key, roll in list(scene.state.rolls.items()):
        if roll.character == who and roll.purpose in purposes:
            scene.write(RollClosed(who, key), key)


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
            _set(scene, who, less, f"{figure.name} is down to {less}.")


def _set(scene: Scene, who: str, condition: Condition, words: str) -> None:
    seen = kind_of(condition.name).visible
    told = ConditionSet(who, condition, text=words * seen, aside=words * (not seen))
    scene.write(replace(told, secret=condition.secret))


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


RULES = {AddCondition: rule(_add), EndCondition: rule(_end)}
