"""Rolling, rerolling and keeping."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.lore import Resource, Talent
from webapp.engine.games.pool.successes import NamedDifficulty, Successes
from webapp.engine.records.kinds import EventId, Label, Name, Whole
from webapp.engine.table.moves import CharacterMove


@dataclass(frozen=True, kw_only=True)
class Rolling(CharacterMove):
    automatic: bool = False
    successes: Successes | None = None  # Real dice, counted at the table.


@dataclass(frozen=True)
class RollTask(Rolling):
    type = "roll"
    talent: Literal[Talent, Resource]
    skill: Label = ""
    difficulty: NamedDifficulty = lore.USUAL_DIFFICULTY
    extra_dice: Annotated[int, Whole("The number of extra dice", -100, 100)] = 0
    opposes: EventId | None = None
    reflexive: bool | None = None  # None leaves it to the Skill.


@dataclass(frozen=True)
class Reroll(CharacterMove):
    type = "reroll"
    roll: EventId
    successes: Successes | None = None


@dataclass(frozen=True)
class Keep(CharacterMove):
    type = "keep"
    roll: EventId
    choice: Annotated[int, Whole("The choice of result", 0, 1)] = 0
    ruled: Successes | None = None  # A GM's own number, in place of either result.


@dataclass(frozen=True)
class Activate(Rolling):
    type = "activate"
    power: Name
