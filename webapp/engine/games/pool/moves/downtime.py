"""Between fights: rest, meditation, extended rolls and potions."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.pool.lore import Magic, Remedy, Talent
from webapp.engine.games.pool.moves.rolls import Rolling
from webapp.engine.games.pool.settings import Difficulty
from webapp.engine.records.kinds import EventId, Label, Name, Whole
from webapp.engine.table.moves import CharacterMove, Move

Counted = Literal["soul", "arcanum", "divinity", "primal", "health", "herbs"]
Change = Annotated[int, Whole("A change", -10_000, 10_000)]
Doses = Annotated[int, Whole("The number of doses", 1, 100)]
Goal = Annotated[int, Whole("A target or limit", 1, 10_000)]


@dataclass(frozen=True)
class Adjust(CharacterMove):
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
class StartProject(CharacterMove):
    type = "start_project"
    terms: Undertaking


@dataclass(frozen=True)
class GatherHerbs(CharacterMove):
    type = "gather_herbs"
    doses: Doses
    difficulty: Difficulty


@dataclass(frozen=True)
class Work(Rolling):
    type = "work"
    project: EventId


@dataclass(frozen=True)
class EndProject(CharacterMove):
    type = "end_project"
    project: EventId


@dataclass(frozen=True)
class Brew(Rolling):
    type = "brew"
    remedy: Remedy


@dataclass(frozen=True)
class Drink(CharacterMove):
    type = "drink"
    potion: EventId


@dataclass(frozen=True)
class GivePotion(CharacterMove):
    type = "give_potion"
    potion: EventId
    to: EventId
