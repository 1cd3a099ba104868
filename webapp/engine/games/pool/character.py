"""All that is held about one character: the sheet, and what they have gathered in play."""

from dataclasses import dataclass, field
from typing import Annotated

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.lore import Magic, Remedy, Talent, Trait
from webapp.engine.games.pool.settings import Difficulty
from webapp.engine.games.pool.sheet import MOST_HERBS, Sheet, Vitals
from webapp.engine.records.edits import Edited
from webapp.engine.records.kinds import Label, Name, Whole
from webapp.engine.table.moves import CharacterFact
from webapp.engine.table.totals import Total


@dataclass(frozen=True)
class Potion:
    id: str
    remedy: Remedy
    strength: int


Goal = Annotated[int, Whole("A target or limit", 1, 10_000)]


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
class Project:
    id: str
    terms: Undertaking
    herbs: bool
    progress: int = 0
    rolls: int = 0

    @property
    def done(self) -> bool:
        return self.terms.target is not None and self.progress >= self.terms.target

    @property
    def out_of_time(self) -> bool:
        return self.terms.limit is not None and self.rolls >= self.terms.limit

    @property
    def doses(self) -> int:
        """Of herbs gathered so far (rule 49)."""
        wanted = min(self.progress, self.terms.target or self.progress)
        return wanted // lore.SUCCESSES_PER_DOSE if self.herbs else 0


@dataclass(frozen=True)
class Answer:
    times: int
    example: str


@dataclass(frozen=True)
class Claim:
    """This evening's answers, until the GM approves them."""

    answers: dict[str, Answer] = field(default_factory=dict)
    nominees: tuple[str, ...] = ()


@dataclass(frozen=True)
class Payment:
    """What one approval paid for."""

    order: int
    times: dict[str, int]  # By question.
    nominees: tuple[str, ...]


@dataclass(frozen=True)
class LedgerLine:
    id: str
    time: int
    change: Total
    balance: int


@dataclass(frozen=True)
class Raised(CharacterFact):
    type = "pool.raised"
    trait: Trait
    name: Name
    level: Annotated[int, Whole("A level", 1, 999)]
    cost: Annotated[int, Whole("A cost", 0, 10_000)]
    resource: Magic | None  # Of a Domain.
    patron: Label


@dataclass(frozen=True)
class Character:
    id: str
    npc: bool
    seat: str | None
    edited: Edited[Sheet]
    tracked: Edited[Vitals]
    potions: tuple[Potion, ...] = ()
    projects: tuple[Project, ...] = ()
    claim: Claim = field(default_factory=Claim)
    ledger: tuple[LedgerLine, ...] = ()  # The latest lines, oldest first.
    payments: tuple[Payment, ...] = ()  # The latest.
    overpaid: dict[str, int] = field(default_factory=dict)  # Answers paid for, then withdrawn.
    bought: dict[str, Raised] = field(default_factory=dict)  # The latest levels, by event.
    lowered_from: dict[str, int] = field(default_factory=dict)  # Resources' levels, by hand.
    rerolled_against: str = ""  # The blow that a point of Soul last went on.

    @property
    def sheet(self) -> Sheet:
        return self.edited.value

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def experience(self) -> int:
        return self.ledger[-1].balance if self.ledger else 0

    @property
    def last_paid(self) -> int:
        return self.payments[-1].order if self.payments else 0

    @property
    def dead(self) -> bool:
        return self.points("health") == 0

    @property
    def lost_dice(self) -> int:
        return lore.LOST_DICE.get(self.points("health"), 0)

    @property
    def barred(self) -> str | None:
        """Why this character cannot roll."""
        if self.dead:
            return f"{self.name} is dead."
        if self.points("health") == 1:
            return f"{self.name} is at Health 1, and can make no rolls until healed."
        return None

    def most(self, what: str) -> int:
        return MOST_HERBS if what == "herbs" else self.sheet.level("resource", what)

    def points(self, what: str) -> int:
        return min(int(getattr(self.tracked.value, what)), self.most(what))

    def is_full(self, resource: str) -> bool:
        """Lowering a level to meet the points does not make up for those that were lost."""
        level = max(self.most(resource), self.lowered_from.get(resource, 0))
        return int(getattr(self.tracked.value, resource)) >= level

    def seen(self, what: str) -> tuple[str, ...]:
        override = self.tracked.overrides.get(what)
        return (override,) if override else ()
