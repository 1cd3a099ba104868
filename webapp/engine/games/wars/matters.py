"""What waits at the table: a roll, damage that has not landed yet, or a question."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.wars.degrees import Degree, succeeded
from webapp.engine.games.wars.sheet import DamageType, Points
from webapp.engine.records.kinds import EventId, Label, Many, Remark, Whole
from webapp.engine.table.dice import Amount
from webapp.engine.table.totals import Part, Total

Times = Annotated[int, Whole("A multiplier", 1, 3)]
Natural = Annotated[int, Whole("A d20's face", 1, 20)]
MOST_DAYS_OWED = 100_000


@dataclass(frozen=True)
class Portion:
    """One lot of damage dice."""

    label: Label
    dice: Label  # Blank where the number is missing.
    type: DamageType
    added: Annotated[tuple[Part, ...], Many("bonuses", 20)] = ()
    rolled: Amount | None = None
    deadly: bool = False  # Only on a critical, and after the doubling.


@dataclass(frozen=True)
class Blow:
    """Damage, or healing, that waits for reactions."""

    label: Remark
    source: EventId | None
    target: EventId
    portions: Annotated[tuple[Portion, ...], Many("lots of damage", 12)]
    is_strike: bool = False
    is_attack: bool = True
    critical: bool = False
    times: Times = 2  # What a critical multiplies it by.
    saved: bool = False
    empowered: bool = False
    halved_by: Label = ""
    blocked: Points | None = None
    changed_by: Annotated[tuple[EventId, ...], Many("reactions", 20)] = ()
    secret: bool = False

    @property
    def is_rolled(self) -> bool:
        return all(portion.rolled is not None for portion in self.portions)

    @property
    def heals(self) -> bool:
        return all(portion.type == "healing" for portion in self.portions)


Purpose = Literal[
    "check", "attack", "sight", "action", "save", "judgment", "recovery",
    "possession", "release", "charge", "command",
]  # fmt: skip


@dataclass(frozen=True)
class Roll:
    """A d20 check, and what is at stake. It is due until it has a `natural`."""

    purpose: Purpose
    label: Remark
    character: EventId
    dc: Amount | None  # With none, the GM rules on it.
    stat: Label = ""  # Blank for a flat check.
    divine: bool = False
    other: EventId | None = None  # The target or the unit.
    action: Label = ""
    blow: Blow | None = None
    cp: Points = 0  # What failure costs.
    bonus: Total | None = None
    natural: Natural | None = None
    entered: bool = False
    degree: Degree | None = None
    rerolled: bool = False
    shares_die: bool = False  # With an earlier roll, which answers for any judgment.
    secret: bool = False  # It was called for, or thrown, in secret.
    # Daily saves that are due after this one, if it fails.
    days_owed: Annotated[int, Whole("The number of days", 0, MOST_DAYS_OWED)] = 0

    @property
    def total(self) -> int:
        return (self.natural or 0) + (self.bonus.value if self.bonus else 0)

    @property
    def awaits_casualties(self) -> bool:
        return self.purpose == "charge" and succeeded(self.degree)

    @property
    def is_flat(self) -> bool:
        return not self.stat


Question = Literal["sentence", "crisis", "stain", "fracture", "bargain", "divine"]


@dataclass(frozen=True)
class Prompt:
    question: Question
    character: EventId
    text: Remark
    value: Points = 0  # The level of the mark, the CP of a bargain, or the HP of a fracture.
    dice: Label = ""
    secret: bool = False

    @property
    def is_gms(self) -> bool:
        return self.question in ("sentence", "fracture", "divine")
