"""How a character stands at this moment."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal

from webapp.engine.games.wars.data.conditions import Until, kind_of
from webapp.engine.games.wars.sheet import Number, Side
from webapp.engine.records.kinds import EventId, Label, Name, Whole

Health = Literal["up", "dying", "stable", "dead", "defeated"]
DEATH = 4
UNTOLD = "In secret: "  # Begins a reason in the ledger that only the GM may read.


@dataclass(frozen=True)
class Condition:
    name: Name
    until: Until = "removed"
    at: Annotated[int, Whole("A turn or a day", 0, 10**9)] = 0  # The bearer's turn, or the day.
    value: Annotated[int, Whole("A condition's value", 1, 100)] = 1
    dc: Number | None = None  # Of the daily save that ends it.
    secret: bool = False

    def __str__(self) -> str:
        shows_value = kind_of(self.name).valued or self.value > 1
        return f"{self.name} {self.value}" if shows_value else self.name


@dataclass(frozen=True)
class Swing:
    weapon: Label
    target: EventId
    adds_penalty: bool


@dataclass(frozen=True)
class Used:
    actions: int = 0
    reaction: bool = False
    swings: tuple[Swing, ...] = ()
    desperations: tuple[str, ...] = ()
    extra_strike: bool = False  # Bought by a Surge, and not yet made.
    provoking: bool = False  # The latest action invites an Attack of Opportunity.


@dataclass(frozen=True)
class Spent(Used):
    """What has been used since the character's turn began."""

    seen: Used | None = None  # What the table saw of it, if some was done in secret.

    @property
    def in_sight(self) -> "Spent":
        return Spent(**vars(self.seen)) if self.seen else self

    @property
    def used(self) -> Used:
        return Used(**{one.name: getattr(self, one.name) for one in fields(Used)})


@dataclass(frozen=True)
class Figure:
    """What the table can see."""

    name: str
    side: Side
    seat: str | None = None
    health: Health = "up"
    dying: int = 0
    conditions: tuple[Condition, ...] = ()
    turns: int = 0
    spent: Spent = Spent()

    def condition(self, name: str) -> Condition | None:
        return next((one for one in self.conditions if one.name == name), None)

    @property
    def is_out(self) -> bool:
        return self.health in ("dead", "defeated")

    @property
    def helpless(self) -> str:
        """Why they cannot act, or nothing."""
        if self.health != "up":
            return "unconscious" if self.health == "stable" else self.health
        held = (one.name.lower() for one in self.conditions if kind_of(one.name).loses_turn)
        return next(held, "")


@dataclass(frozen=True)
class Change:
    """A line of the ledger of a soul."""

    day: int
    rp: int
    cp: int
    reason: str


@dataclass(frozen=True)
class Vitals:
    """What only the player and the GM know. Harm is counted up, since a maximum may be missing."""

    wounds: int = 0
    temporary: int = 0
    fractured: int = 0
    si_lost: int = 0
    rp: int = 0
    cp: int = 0
    forfeit: bool = False  # Cursed weapons have vanished.
    ledger: tuple[Change, ...] = ()
