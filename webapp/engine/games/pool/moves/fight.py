"""The moves of a fight, and those that answer a blow."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.moves.rolls import Rolling
from webapp.engine.games.pool.settings import Difficulty, ExtraActions
from webapp.engine.records.kinds import EventId, Label, Whole
from webapp.engine.table.moves import CharacterMove, Move
from webapp.engine.table.order import Lineup

Splits = Annotated[int, Whole("The number of splits", 0, lore.HARDEST - lore.EASIEST)]
Yards = Annotated[int, Whole("A distance in yards", 1, 1_000)]


@dataclass(frozen=True)
class StartFight(Move):
    """Or bring more characters into the fight under way."""

    type = "start_fight"
    characters: Lineup


@dataclass(frozen=True)
class RollInitiative(Rolling):
    type = "roll_initiative"


@dataclass(frozen=True)
class RollAllInitiative(Move):
    type = "roll_all_initiative"


@dataclass(frozen=True)
class LeaveFight(CharacterMove):
    type = "leave_fight"


@dataclass(frozen=True)
class Declare(CharacterMove):
    type = "declare"
    extra_actions: ExtraActions = 0
    splits: Splits = 0
    difficulty: Difficulty | None = None  # Of the hardest roll to be split. None means an attack.


@dataclass(frozen=True)
class Run(CharacterMove):
    type = "run"
    yards: Yards
    attacking: bool = False


@dataclass(frozen=True)
class UseAction(CharacterMove):
    type = "use_action"
    deed: Label = ""


@dataclass(frozen=True)
class Attack(Rolling):
    type = "attack"
    target: EventId
    weapon: Label = ""  # Blank for fists.


@dataclass(frozen=True)
class Defend(Rolling):
    type = "defend"
    blow: EventId
    how: Literal["dodge", "parry"]


@dataclass(frozen=True)
class Resist(Rolling):
    type = "resist"
    blow: EventId


@dataclass(frozen=True)
class TakeBlow(CharacterMove):
    """Go on to a blow's next step with no roll."""

    type = "take_blow"
    blow: EventId


@dataclass(frozen=True)
class DismissBlow(CharacterMove):
    type = "dismiss_blow"
    blow: EventId


@dataclass(frozen=True)
class Harm(CharacterMove):
    """Damage from a fall, a Spell or the like, which may be resisted."""

    type = "harm"
    damage: Annotated[int, Whole("Damage", 1, 100)]
    source: Label = ""
