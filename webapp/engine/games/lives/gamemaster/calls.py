"""Nobody suffers for being unable to reach a GM: calls, the queue, and notes for the GMs."""

from dataclasses import dataclass

from webapp.engine.games.lives.persona import Deed, PlayerCommand
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Prose, Remark, Time


@dataclass(frozen=True)
class NeedGm(PlayerCommand):
    type = "need_gm"
    at: Time | None = None
    why: Remark = ""


@dataclass(frozen=True)
class ShareNote(PlayerCommand):
    type = "share_note"
    text: Prose


@dataclass(frozen=True)
class JoinQueue(Command):
    type = "join_queue"
    character: EventId
    why: Remark = ""


@dataclass(frozen=True)
class AnswerCall(Command):
    type = "answer_call"
    character: EventId
    call: EventId


@dataclass(frozen=True)
class GmNeeded(Deed):
    type = "gm.needed"
    at: Time
    why: Remark


@dataclass(frozen=True)
class CallAnswered(Deed):
    type = "call.answered"
    call: EventId


@dataclass(frozen=True)
class NoteShared(Deed):
    type = "note.shared"
    text: Prose


def join_queue(world: World, command: JoinQueue, turn: Turn) -> None:
    turn.write(GmNeeded(world.character(command.character).id, turn.moment.now, command.why))


def answer_call(world: World, command: AnswerCall, turn: Turn) -> None:
    persona = world.persona(world.character(command.character))
    if command.call not in (done.id for done in persona.did(GmNeeded)):
        raise Refusal(f"{persona.sheet.name} made no such call.")
    turn.write(CallAnswered(persona.id, command.call), command.call)
