"""What is said at the table before the dice of an exchange are rolled."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.chase.settings import HARDEST
from webapp.engine.games.chase.sheet import MOST_LEVEL, MOST_TALENTS, Attribute
from webapp.engine.records.kinds import EventId, Label, Many, Text, Whole

MOST_RUNNERS = 40
USUAL_SURCHARGE = 2  # A15

Side = Literal["prey", "hunter"]
Way = Literal["follow", "own_mode", "improvise"]
Typed = Annotated[int, Whole("A total", -100_000, 100_000)]


@dataclass(frozen=True)
class Manoeuvre:
    difficulty: Annotated[int, Whole("The difficulty", 0, HARDEST)]
    description: Annotated[str, Text("A description", 300)] = ""
    leader: EventId | None = None  # Which prey names it; the first, unless said.
    mode: Label = ""  # A movement mode that the prey uses.
    cancels: Annotated[tuple[Label, ...], Many("cancelled modes", 50)] = ()
    hampers: bool = False
    attribute: Attribute = "dex"


@dataclass(frozen=True)
class Choice:
    """One runner's answer to the manoeuvre."""

    way: Way | None = None  # The usual one, unless said.
    mode: Label = ""  # Which of their own modes; the best, unless said.
    talents: Annotated[tuple[Label, ...], Many("talents", MOST_TALENTS)] = ()  # Those that fit.
    shoots: bool = False
    target: EventId | None = None  # The leader, unless said.


@dataclass(frozen=True)
class Plan:
    """The GM's word on one runner. What it leaves out comes from their phone, or is usual."""

    runner: EventId
    choice: Choice | None = None
    surcharge: Annotated[int, Whole("The surcharge for improvising", 1, 100)] = USUAL_SURCHARGE
    skill: Annotated[int, Whole("Another skill’s level", 0, MOST_LEVEL)] | None = None
    modifier: Annotated[int, Whole("The GM’s modifier", -MOST_LEVEL, MOST_LEVEL)] | None = None
    total: Typed | None = None
    shot_total: Typed | None = None
