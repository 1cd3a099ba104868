"""What happens in a game of chases. Each event carries its results, so replay judges nothing."""

from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.chase.choices import Choice, Manoeuvre, Side, Way
from webapp.engine.games.chase.moves import Change, Outcome, SettingsChanges, SheetChanges
from webapp.engine.games.chase.roller import Rolled
from webapp.engine.games.chase.sheet import Sheet
from webapp.engine.records.edits import Replaces
from webapp.engine.records.kinds import Counter, EventId, Label, Remark, ShortId, Whole
from webapp.engine.table.dice import Amount, Throw
from webapp.engine.table.moves import CharacterFact, TableFact
from webapp.engine.table.totals import Part, Total


@dataclass(frozen=True)
class Entrant:
    runner: EventId
    side: Side
    stress: Annotated[int, Whole("A runner’s stress", 1, 100_000)]


@dataclass(frozen=True)
class Check:
    """A roll against a number. `roll` tells of the runner's sheet; the rest is for all to see."""

    roll: Total
    throws: tuple[Throw, ...]
    modifiers: tuple[Part, ...]
    value: Amount
    against: Total


@dataclass(frozen=True)
class Shot:
    hunter: EventId
    prey: EventId
    check: Check
    hit: bool


@dataclass(frozen=True)
class Run:
    runner: EventId
    way: Way
    mode: Label
    check: Check
    shortfall: Amount


@dataclass(frozen=True)
class Exchange:
    number: Counter
    manoeuvre: Manoeuvre
    shots: tuple[Shot, ...]
    runs: tuple[Run, ...]
    tiring: Amount  # What everyone loses besides.
    ends_sequence: bool


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    escaped: tuple[EventId, ...] = ()  # Any other prey was caught, unless it was called off.
    together: bool = False  # Both sides were spent in the same exchange.
    ruled: bool = False  # By the GM.


@dataclass(frozen=True)
class SettingsEdited(TableFact):
    type = "chase.settings"
    changes: SettingsChanges
    replaces: Replaces


@dataclass(frozen=True)
class RunnerCreated(TableFact):
    type = "chase.created"
    sheet: Sheet
    seat: ShortId | None = None


@dataclass(frozen=True)
class RunnerEdited(CharacterFact):
    type = "chase.edited"
    changes: SheetChanges
    replaces: Replaces


@dataclass(frozen=True)
class RunnerSeated(CharacterFact):
    type = "chase.seated"
    seat: ShortId


@dataclass(frozen=True)
class RunnerRetired(CharacterFact):
    type = "chase.retired"


@dataclass(frozen=True)
class Started(TableFact):
    type = "chase.started"
    entrants: tuple[Entrant, ...]


@dataclass(frozen=True)
class Joined(TableFact):
    type = "chase.joined"
    chase: EventId
    entrant: Entrant


@dataclass(frozen=True)
class Left(CharacterFact):
    type = "chase.left"
    chase: EventId
    split: bool = False  # For another chase, rather than giving up.


@dataclass(frozen=True)
class StressAdjusted(CharacterFact):
    type = "chase.adjusted"
    chase: EventId
    by: Change
    reason: Remark = ""
    of_full: bool = False  # The starting stress changes too.


@dataclass(frozen=True)
class Declared(TableFact):
    type = "chase.declared"
    chase: EventId
    number: Counter
    manoeuvre: Manoeuvre


@dataclass(frozen=True)
class Answered(CharacterFact):
    """It has no effect of its own: the exchange, when the GM runs it, takes these dice."""

    type = "chase.answered"
    declaration: EventId
    choice: Choice
    run: Rolled
    shot: Rolled | None = None


@dataclass(frozen=True)
class Exchanged(TableFact):
    type = "chase.exchanged"
    chase: EventId
    exchange: Exchange


@dataclass(frozen=True)
class Ended(TableFact):
    type = "chase.ended"
    chase: EventId
    ending: Ending
