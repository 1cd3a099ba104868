"""Earning Experience, and spending it."""

from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.lore import Trait
from webapp.engine.games.pool.moves.downtime import Change
from webapp.engine.records.kinds import EventId, Label, Many, Name, Remark, Whole
from webapp.engine.table.moves import CharacterMove

Times = Annotated[int, Whole("The number of times", 0, 99)]
Nominees = Annotated[tuple[EventId, ...], Many("nominees", lore.MOST_NOMINEES)]


@dataclass(frozen=True)
class AnswerQuestion(CharacterMove):
    type = "answer"
    question: Name
    times: Times
    example: Remark = ""


@dataclass(frozen=True)
class Nominate(CharacterMove):
    type = "nominate"
    nominees: Nominees


@dataclass(frozen=True)
class Approve(CharacterMove):
    type = "approve"


@dataclass(frozen=True)
class Grant(CharacterMove):
    """Experience outside the questions: a starting balance, or a correction."""

    type = "grant"
    amount: Change
    reason: Name


@dataclass(frozen=True)
class Raise(CharacterMove):
    type = "raise"
    trait: Trait
    name: Name
    patron: Label = ""  # For the first level of Divinity.


@dataclass(frozen=True)
class AskToRaise(Raise):
    """For what a GM must agree to: a new Personal Skill, or a Resource from 0."""

    type = "ask_to_raise"
