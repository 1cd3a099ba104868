"""What happened. Each event carries its own effects, so replay never judges a rule again."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.pool.lore import Magic, Remedy, Trait
from webapp.engine.games.pool.moves.cast import SettingsChanges, SheetChanges, VitalsChanges
from webapp.engine.games.pool.moves.downtime import Change, Counted, Undertaking
from webapp.engine.games.pool.moves.experience import Nominees, Times
from webapp.engine.games.pool.moves.fight import Splits
from webapp.engine.games.pool.settings import ExtraActions, Weapon
from webapp.engine.games.pool.sheet import Sheet, Vitals
from webapp.engine.games.pool.successes import Result, Successes
from webapp.engine.records.edits import Replaces
from webapp.engine.records.kinds import EventId, Label, Many, Name, Remark, ShortId, Whole
from webapp.engine.records.limits import SAFE_INTEGER
from webapp.engine.table.dice import Amount
from webapp.engine.table.moves import CharacterFact, TableFact
from webapp.engine.table.order import Lineup, Place
from webapp.engine.table.totals import Total

Purpose = Literal[
    "task", "initiative", "attack", "defence", "resist", "meditation", "project", "brew"
]
Price = Literal["nothing", "action", "split", "free_dodge", "next_action"]
Seen = Annotated[tuple[EventId, ...], Many("overrides", 1)]  # The GM's override, if there is one.
# The order of the last approval that its author knew of, or 0. None if the author did not say.
LastPaid = Annotated[int, Whole("An order", 0, SAFE_INTEGER)] | None


@dataclass(frozen=True)
class Check:
    """What a roll is for. `about` names its target, blow, project, Resource, remedy or rival."""

    purpose: Purpose
    label: Remark
    pool: Total
    difficulty: Total
    about: Label = ""
    weapon: Weapon | None = None


@dataclass(frozen=True)
class SettingsEdited(TableFact):
    type = "pool.settings_edited"
    changes: SettingsChanges
    replaces: Replaces


@dataclass(frozen=True)
class Created(TableFact):
    type = "pool.created"
    sheet: Sheet
    vitals: Vitals
    npc: bool
    seat: ShortId | None


@dataclass(frozen=True)
class SheetEdited(CharacterFact):
    type = "pool.sheet_edited"
    changes: SheetChanges
    replaces: Replaces
    # Without this, the edit wiped a level bought meanwhile, and a GM may have ruled on that.
    spares_bought: bool = False


@dataclass(frozen=True)
class PlayerSet(CharacterFact):
    type = "pool.player_set"
    seat: ShortId | None


@dataclass(frozen=True)
class Retired(CharacterFact):
    type = "pool.retired"


@dataclass(frozen=True)
class VitalsSet(CharacterFact):
    type = "pool.vitals_set"
    changes: VitalsChanges
    replaces: Replaces


@dataclass(frozen=True)
class Changed(CharacterFact):
    type = "pool.changed"
    what: Counted
    by: Change
    reason: Remark
    seen: Seen


@dataclass(frozen=True)
class Died(CharacterFact):
    """For the record. It is Health 0 that makes a character dead."""

    type = "pool.died"


@dataclass(frozen=True)
class Rolled(CharacterFact):
    """With no throw, this is an automatic success."""

    type = "pool.rolled"
    check: Check
    result: Result
    price: Price
    kept: bool  # No Soul reroll was possible.
    keeps: Annotated[tuple[EventId, ...], Many("earlier rolls", 1_000)] = ()


@dataclass(frozen=True)
class Rerolled(CharacterFact):
    type = "pool.rerolled"
    roll: EventId
    result: Result


@dataclass(frozen=True)
class Kept(CharacterFact):
    type = "pool.kept"
    roll: EventId
    successes: Successes


@dataclass(frozen=True)
class FightJoined(TableFact):
    type = "pool.fight_joined"
    characters: Lineup


@dataclass(frozen=True)
class Reordered(CharacterFact):
    type = "pool.reordered"
    place: Place


@dataclass(frozen=True)
class TurnBegan(CharacterFact):
    type = "pool.turn_began"
    round: Annotated[int, Whole("A round", 1, 10**6)]
    repaid: bool  # The Action went on an earlier Dodge or Parry.


@dataclass(frozen=True)
class FightLeft(CharacterFact):
    type = "pool.fight_left"


@dataclass(frozen=True)
class FightEnded(TableFact):
    type = "pool.fight_ended"


@dataclass(frozen=True)
class Declared(CharacterFact):
    type = "pool.declared"
    extra_actions: ExtraActions
    splits: Splits


@dataclass(frozen=True)
class Acted(CharacterFact):
    """Something done with no roll."""

    type = "pool.acted"
    deed: Remark
    price: Price
    yards: Annotated[int, Whole("A distance", 0, 1_000)] = 0  # Covered as part of an attack.
    ran: Annotated[int, Whole("A distance", 0, 1_000)] = 0  # Covered in one part of a split.


@dataclass(frozen=True)
class BlowAimed(CharacterFact):
    type = "pool.blow_aimed"
    target: EventId
    weapon: Weapon
    hits: Successes


@dataclass(frozen=True)
class Harmed(CharacterFact):
    type = "pool.harmed"
    source: Name
    damage: Total


@dataclass(frozen=True)
class BlowMet(CharacterFact):
    """The defence is over. With no damage, so is the blow."""

    type = "pool.blow_met"
    blow: EventId
    damage: Total | None


@dataclass(frozen=True)
class BlowResisted(CharacterFact):
    """From a player's phone, which leaves it to the GM's device to take off the Health."""

    type = "pool.blow_resisted"
    blow: EventId
    damage: Total


@dataclass(frozen=True)
class Wounded(CharacterFact):
    type = "pool.wounded"
    blow: EventId
    damage: Total
    seen: Seen


@dataclass(frozen=True)
class ProjectStarted(CharacterFact):
    type = "pool.project_started"
    terms: Undertaking
    herbs: bool


@dataclass(frozen=True)
class Progressed(CharacterFact):
    type = "pool.progressed"
    project: EventId
    successes: Successes
    reached: Amount
    seen: Seen  # Of the herbs, which follow the progress.


@dataclass(frozen=True)
class ProjectEnded(CharacterFact):
    type = "pool.project_ended"
    project: EventId


@dataclass(frozen=True)
class Brewed(CharacterFact):
    type = "pool.brewed"
    remedy: Remedy
    strength: Successes


@dataclass(frozen=True)
class Drank(CharacterFact):
    type = "pool.drank"
    potion: EventId
    remedy: Remedy
    price: Price


@dataclass(frozen=True)
class PotionGiven(CharacterFact):
    type = "pool.potion_given"
    potion: EventId
    to: EventId


@dataclass(frozen=True)
class Answered(CharacterFact):
    type = "pool.answered"
    question: Name
    times: Times
    example: Remark
    last_paid: LastPaid = None


@dataclass(frozen=True)
class Nominated(CharacterFact):
    type = "pool.nominated"
    nominees: Nominees
    last_paid: LastPaid = None


@dataclass(frozen=True)
class Awarded(CharacterFact):
    type = "pool.awarded"
    award: Total
    closes_claim: bool = False
    nominees: Nominees = ()  # Those of the claim, who are paid in the same move.


@dataclass(frozen=True)
class Raised(CharacterFact):
    type = "pool.raised"
    trait: Trait
    name: Name
    level: Annotated[int, Whole("A level", 1, 999)]
    cost: Annotated[int, Whole("A cost", 0, 10_000)]
    resource: Magic | None  # Of a Domain.
    patron: Label
