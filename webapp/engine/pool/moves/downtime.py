"""Between fights: rest, meditation, extended rolls and potions."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.kinds import EventId, Label, Name, Whole
from webapp.engine.pool.lore import Magic, Remedy, Talent
from webapp.engine.pool.moves.rolls import Rolling
from webapp.engine.pool.settings import Difficulty
from webapp.engine.table.moves import Act, Move

Counted = Literal["soul", "arcanum", "divinity", "primal", "health", "herbs"]
Change = Annotated[int, Whole("A change", -10_000, 10_000)]
Doses = Annotated[int, Whole("The number of doses", 1, 100)]
Goal = Annotated[int, Whole("A target or limit", 1, 10_000)]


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
