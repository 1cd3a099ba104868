"""What a GM or a player may ask for. A move that names no chase is about the latest."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from webapp.engine.games.chase.choices import MOST_RUNNERS, Choice, Manoeuvre, Plan, Side, Typed
from webapp.engine.games.chase.settings import Settings
from webapp.engine.games.chase.sheet import Sheet
from webapp.engine.records.kinds import EventId, Many, Remark, SomeOf, Whole
from webapp.engine.table.moves import CharacterMove, Move

SettingsChanges = Annotated[dict[str, Any], SomeOf(Settings)]
SheetChanges = Annotated[dict[str, Any], SomeOf(Sheet)]
Party = Annotated[tuple[EventId, ...], Many("runners in a chase", MOST_RUNNERS)]
Change = Annotated[int, Whole("A change of stress", -10_000, 10_000)]
Outcome = Literal["caught", "escaped", "called_off"]


@dataclass(frozen=True)
class EditSettings(Move):
    type = "edit_settings"
    changes: SettingsChanges


@dataclass(frozen=True)
class CreateRunner(Move):
    type = "create_runner"
    sheet: Sheet
    invite: bool = False


@dataclass(frozen=True)
class AddExtras(Move):
    """Numbered copies of one sheet: Guard 1, Guard 2."""

    type = "add_extras"
    sheet: Sheet
    count: Annotated[int, Whole("The number of extras", 1, MOST_RUNNERS)]


@dataclass(frozen=True)
class EditRunner(CharacterMove):
    type = "edit_runner"
    changes: SheetChanges


@dataclass(frozen=True)
class InviteRunner(CharacterMove):
    type = "invite_runner"


@dataclass(frozen=True)
class RetireRunner(CharacterMove):
    type = "retire_runner"


@dataclass(frozen=True)
class StartChase(Move):
    """Runners who are in another chase split off from it."""

    type = "start_chase"
    prey: Party = ()
    hunters: Party = ()


@dataclass(frozen=True)
class Join(CharacterMove):
    type = "join"
    side: Side
    chase: EventId | None = None


@dataclass(frozen=True)
class DropOut(CharacterMove):
    type = "drop_out"


@dataclass(frozen=True)
class AdjustStress(CharacterMove):
    type = "adjust_stress"
    by: Change
    reason: Remark = ""
    chase: EventId | None = None


@dataclass(frozen=True)
class EndChase(Move):
    """The GM's ruling, which also replaces an ending that the rules gave."""

    type = "end_chase"
    outcome: Outcome
    chase: EventId | None = None


@dataclass(frozen=True)
class Declare(CharacterMove):
    """Announce a prey's manoeuvre, so that phones can answer it."""

    type = "declare"
    manoeuvre: Manoeuvre


@dataclass(frozen=True)
class Answer(CharacterMove):
    """One runner's choice and dice, for the manoeuvre that was announced."""

    type = "answer"
    choice: Choice = field(default_factory=Choice)
    total: Typed | None = None
    shot_total: Typed | None = None


@dataclass(frozen=True)
class RunExchange(Move):
    type = "run_exchange"
    manoeuvre: Manoeuvre | None = None  # None runs the one that was announced.
    plans: Annotated[tuple[Plan, ...], Many("runners in a chase", MOST_RUNNERS)] = ()
    chase: EventId | None = None
