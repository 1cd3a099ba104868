"""What a GM or a player may ask for."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from webapp.engine.kinds import EventId, Label, Many, Name, Remark, ShortId, SomeOf, Whole
from webapp.engine.pool import lore
from webapp.engine.pool.lore import Magic, Remedy, Resource, Talent, Trait
from webapp.engine.pool.settings import Difficulty, ExtraActions, Settings
from webapp.engine.pool.sheet import LifeLevel, Sheet, SkillLevel, TalentLevel, Vitals
from webapp.engine.pool.successes import NamedDifficulty, Successes
from webapp.engine.table.moves import Act, Move
from webapp.engine.table.order import MOST_IN_ORDER, Lineup

SettingsChanges = Annotated[dict[str, Any], SomeOf(Settings)]
SheetChanges = Annotated[dict[str, Any], SomeOf(Sheet)]
VitalsChanges = Annotated[dict[str, Any], SomeOf(Vitals)]
Counted = Literal["soul", "arcanum", "divinity", "primal", "health", "herbs"]
Change = Annotated[int, Whole("A change", -10_000, 10_000)]
Splits = Annotated[int, Whole("The number of splits", 0, lore.HARDEST - lore.EASIEST)]
Yards = Annotated[int, Whole("A distance in yards", 1, 1_000)]
Place = Annotated[int, Whole("A place in the order", 0, MOST_IN_ORDER)]
Doses = Annotated[int, Whole("The number of doses", 1, 100)]
Goal = Annotated[int, Whole("A target or limit", 1, 10_000)]
Times = Annotated[int, Whole("The number of times", 0, 99)]
Nominees = Annotated[tuple[EventId, ...], Many("nominees", lore.MOST_NOMINEES)]


@dataclass(frozen=True)
class EditSettings(Move):
    type = "edit_settings"
    changes: SettingsChanges


@dataclass(frozen=True)
class CreateCharacter(Move):
    type = "create_character"
    sheet: Sheet
    npc: bool = False  # Any other character gets a seat and an invitation.


@dataclass(frozen=True)
class AddExtras(Move):
    """Nameless NPCs, with one level for every Talent and one for every Skill."""

    type = "add_extras"
    name: Label = ""
    count: Annotated[int, Whole("The number of NPCs", 1, 40)] = 1
    talent: TalentLevel = 2
    skill: SkillLevel = 2
    health: LifeLevel = 6
    weapon: Label = ""


@dataclass(frozen=True)
class EditSheet(Act):
    type = "edit_sheet"
    changes: SheetChanges


@dataclass(frozen=True)
class SetPlayer(Act):
    type = "set_player"
    seat: ShortId | None


@dataclass(frozen=True)
class Retire(Act):
    type = "retire"


@dataclass(frozen=True)
class SetVitals(Act):
    type = "set_vitals"
    changes: VitalsChanges


@dataclass(frozen=True)
class Adjust(Act):
    """Soul for a fitting deed, healing, herbs bought, points spent."""

    type = "adjust"
    what: Counted
    by: Change
    reason: Label = ""


@dataclass(frozen=True)
class RestParty(Move):
    type = "rest_party"
    heal: bool = False


@dataclass(frozen=True, kw_only=True)
class Rolling(Act):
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
class Reroll(Act):
    type = "reroll"
    roll: EventId
    successes: Successes | None = None


@dataclass(frozen=True)
class Keep(Act):
    type = "keep"
    roll: EventId
    choice: Annotated[int, Whole("The choice of result", 0, 1)] = 0
    ruled: Successes | None = None  # A GM's own number, in place of either result.


@dataclass(frozen=True)
class Activate(Rolling):
    type = "activate"
    power: Name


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
class Reorder(Act):
    type = "reorder"
    place: Place


@dataclass(frozen=True)
class NextTurn(Move):
    type = "next_turn"


@dataclass(frozen=True)
class LeaveFight(Act):
    type = "leave_fight"


@dataclass(frozen=True)
class EndFight(Move):
    type = "end_fight"


@dataclass(frozen=True)
class Declare(Act):
    type = "declare"
    extra_actions: ExtraActions = 0
    splits: Splits = 0


@dataclass(frozen=True)
class Run(Act):
    type = "run"
    yards: Yards
    attacking: bool = False


@dataclass(frozen=True)
class UseAction(Act):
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
class TakeBlow(Act):
    """Go on to a blow's next step with no roll."""

    type = "take_blow"
    blow: EventId


@dataclass(frozen=True)
class DismissBlow(Act):
    type = "dismiss_blow"
    blow: EventId


@dataclass(frozen=True)
class Harm(Act):
    """Damage from a fall, a Spell or the like, which may be resisted."""

    type = "harm"
    damage: Annotated[int, Whole("Damage", 1, 100)]
    source: Label = ""


@dataclass(frozen=True)
class Meditate(Rolling):
    type = "meditate"
    resource: Magic
    patron_site: bool = False


@dataclass(frozen=True)
class Undertaking:
    """The terms of an extended roll."""

    name: Name
    talent: Talent
    skill: Label
    difficulty: Difficulty
    interval: Name = "an hour"
    target: Goal | None = None
    limit: Goal | None = None  # The most rolls allowed.


@dataclass(frozen=True)
class StartProject(Act):
    type = "start_project"
    terms: Undertaking


@dataclass(frozen=True)
class GatherHerbs(Act):
    type = "gather_herbs"
    doses: Doses
    difficulty: Difficulty


@dataclass(frozen=True)
class Work(Rolling):
    type = "work"
    project: EventId


@dataclass(frozen=True)
class EndProject(Act):
    type = "end_project"
    project: EventId


@dataclass(frozen=True)
class Brew(Rolling):
    type = "brew"
    remedy: Remedy


@dataclass(frozen=True)
class Drink(Act):
    type = "drink"
    potion: EventId


@dataclass(frozen=True)
class GivePotion(Act):
    type = "give_potion"
    potion: EventId
    to: EventId


@dataclass(frozen=True)
class AnswerQuestion(Act):
    type = "answer"
    question: Name
    times: Times
    example: Remark = ""


@dataclass(frozen=True)
class Nominate(Act):
    type = "nominate"
    nominees: Nominees


@dataclass(frozen=True)
class Approve(Act):
    type = "approve"


@dataclass(frozen=True)
class Grant(Act):
    """Experience outside the questions: a starting balance, or a correction."""

    type = "grant"
    amount: Change
    reason: Name


@dataclass(frozen=True)
class Raise(Act):
    type = "raise"
    trait: Trait
    name: Name
    patron: Label = ""  # For the first level of Divinity.


@dataclass(frozen=True)
class AskToRaise(Raise):
    """For what a GM must agree to: a new Personal Skill, or a Resource from 0."""

    type = "ask_to_raise"
