"""A real pause, or a clock that jumps, costs a timer nothing. The pocket mirrors the rules."""

from dataclasses import dataclass

from webapp.engine.games.lives.harm.timers import (
    HarmRetimed,
    PlayPaused,
    PlayResumed,
    ended_early,
    pause_of,
    running,
    timers,
)
from webapp.engine.games.lives.persona import Persona, PlayerCommand
from webapp.engine.games.lives.rules import Effect, PlayerRule
from webapp.engine.games.lives.settings import Settings
from webapp.engine.log.event import Fact
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Time
from webapp.engine.records.words import say


@dataclass(frozen=True)
class PausePlay(PlayerCommand):
    type = "pause"


@dataclass(frozen=True)
class ResumePlay(PlayerCommand):
    type = "resume"


@dataclass(frozen=True)
class MendTimers(PlayerCommand):
    """The device's clock has jumped from `was` to now. Each timer keeps the time it had left."""

    type = "mend_timers"
    was: Time


def _pause(persona: Persona, _settings: Settings, _: PausePlay, turn: Turn) -> None:
    if pause_of(persona):
        raise Refusal(say("Play is already paused."))
    turn.write(PlayPaused(persona.id))


def _resume(persona: Persona, _settings: Settings, _: ResumePlay, turn: Turn) -> None:
    now, pause = turn.moment.now, pause_of(persona)
    if pause is None:
        raise Refusal(say("Play is not paused."))
    resumed = turn.write(PlayResumed(persona.id), pause.id)
    for timer in running(persona, now):
        if timer.until is not None:
            until = now + max(0, timer.until - max(pause.since, timer.since))
            retimed = HarmRetimed(persona.id, timer.harm, timer.latest, until, "paused", "")
            turn.write(retimed, timer.harm, resumed)


def _mend(persona: Persona, _: Settings, command: MendTimers, turn: Turn) -> None:
    now, was = turn.moment.now, command.was
    if pause_of(persona):
        return  # Resuming counts from the time left, whatever the clock says by then.
    ended = ended_early(persona)
    for timer in timers(persona):
        # A GM's times were read from the GM's clock, which has not jumped.
        ours = timer.own and not timer.ruled and timer.latest not in ended
        if ours and timer.until is not None and timer.until > min(was, now):
            until = now + max(0, timer.until - was)
            retimed = HarmRetimed(persona.id, timer.harm, timer.latest, until, "clock", "")
            turn.write(retimed, timer.harm)


RULES = {
    PausePlay: PlayerRule(_pause),
    ResumePlay: PlayerRule(_resume),
    MendTimers: PlayerRule(_mend),
}
EFFECTS: dict[type[Fact], Effect] = {}
