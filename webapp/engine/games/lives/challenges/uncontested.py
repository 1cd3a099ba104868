"""Uncontested challenges: a question within a skill, which a GM answers with no draw."""

from dataclasses import dataclass

from webapp.engine.games.lives.persona import Deed
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.kinds import EventId, Label, Prose, Remark


@dataclass(frozen=True)
class AnswerQuestion(Command):
    type = "answer_question"
    character: EventId
    skill: Label
    question: Remark = ""
    answer: Prose = ""


@dataclass(frozen=True)
class QuestionAnswered(Deed):
    type = "question.answered"
    skill: Label
    question: Remark
    answer: Prose


def answer_question(world: World, command: AnswerQuestion, turn: Turn) -> None:
    character = world.character(command.character).id
    turn.write(QuestionAnswered(character, command.skill, command.question, command.answer))
