"""One chase, as a value: who is in it, how far it has gone, and its latest exchange."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal

from webapp.engine.games.chase.choices import Choice, Manoeuvre, Side, Way
from webapp.engine.games.chase.roller import Rolled
from webapp.engine.games.chase.settings import Settings
from webapp.engine.games.chase.stress import is_tiring
from webapp.engine.records.kinds import Counter, EventId, Label, Whole
from webapp.engine.table.dice import Amount, Throw
from webapp.engine.table.totals import Part, Total

Outcome = Literal["caught", "escaped", "called_off"]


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
class Point:
    exchange: int
    stress: int  # Below 0 for a runner who is overdrawn.


@dataclass(frozen=True)
class Runner:
    id: str
    side: Side
    trail: tuple[Point, ...]  # From where they came in.
    full: int
    left: Literal["quit", "split"] | None = None

    @property
    def stress(self) -> int:
        return self.trail[-1].stress

    @property
    def running(self) -> bool:
        return self.stress > 0 and self.left is None

    def changed(self, exchange: int, by: int) -> "Runner":
        earlier = (point for point in self.trail if point.exchange < exchange)
        return replace(self, trail=(*earlier, Point(exchange, self.stress + by)))


@dataclass(frozen=True)
class Entry:
    """What a runner has answered."""

    choice: Choice
    run: Rolled
    shot: Rolled | None


@dataclass(frozen=True)
class Declaration:
    id: str
    manoeuvre: Manoeuvre
    entries: dict[str, Entry] = field(default_factory=dict)


@dataclass(frozen=True)
class Chase:
    id: str
    number: int  # A later chase has a higher one.
    last: str  # Each event of a chase names the one before, so an undo leaves no gap.
    pack: tuple[Runner, ...] = ()  # Prey first, and then as they came in.
    done: int = 0  # Exchanges.
    declared: Declaration | None = None
    latest: Exchange | None = None
    opened_by: str | None = None  # The latest exchange's event, until more has happened.
    secret: bool = False  # Whether the latest exchange's rolls were.
    ending: Ending | None = None

    @cached_property
    def runners(self) -> dict[str, Runner]:
        return {one.id: one for one in self.pack}

    def running(self, side: Side | None = None) -> list[Runner]:
        return [one for one in self.pack if one.running and side in (None, one.side)]

    def runs(self, runner: str) -> bool:
        return not self.ending and runner in self.runners and self.runners[runner].running

    def is_prey(self, runner: str) -> bool:
        return self.runs(runner) and self.runners[runner].side == "prey"

    def tires(self, settings: Settings) -> bool:
        return is_tiring(self.done + 1, settings)

    def having(self, *runners: Runner) -> "Chase":
        everyone = (self.runners | {one.id: one for one in runners}).values()
        return replace(self, pack=tuple(sorted(everyone, key=lambda one: one.side != "prey")))

    def joined_by(self, *entrants: Entrant) -> "Chase":
        return self.having(
            *(Runner(e.runner, e.side, (Point(self.done, e.stress),), e.stress) for e in entrants)
        )

    def after(self, exchange: Exchange) -> "Chase":
        tired = (
            self.runners[run.runner].changed(exchange.number, -run.shortfall - exchange.tiring)
            for run in exchange.runs
        )
        return replace(self.having(*tired), done=exchange.number, declared=None, latest=exchange)
