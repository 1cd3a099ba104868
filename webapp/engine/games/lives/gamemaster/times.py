"""The times that a GM keeps: meetings, the next magic and the end. The pocket mirrors the rules."""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.lives.harm.timers import Pause, Timer, pause_of, running
from webapp.engine.games.lives.lore import MINUTE
from webapp.engine.games.lives.persona import Deed, Persona, PlayerCommand
from webapp.engine.games.lives.rules import Effect, PlayerRule
from webapp.engine.games.lives.settings import Settings
from webapp.engine.games.lives.state import gather
from webapp.engine.games.lives.wording import unfilled
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Event
from webapp.engine.play.ruleset import Telling
from webapp.engine.play.turn import Turn
from webapp.engine.records.kinds import Time
from webapp.engine.records.words import say


@dataclass(frozen=True)
class NoteTime(PlayerCommand):
    type = "note_time"
    what: Literal["magic", "end"]
    at: Time


@dataclass(frozen=True)
class TimeNoted(Deed):
    """A time typed from a GM's screen. It stands until a sync brings the GM's own."""

    type = "time.noted"
    what: Literal["magic", "end"]
    at: Time
    replaces: Time | None


@dataclass(frozen=True)
class Times:
    running: tuple[Timer, ...]
    pause: Pause | None
    next_magic: int | None
    next_meeting: int | None
    ends_at: int | None


def times(persona: Persona, settings: Settings, now: int, utc_offset: int) -> Times:
    ends_at = _noted_or(persona, "end", settings.ends_at)
    next_magic = _noted_or(persona, "magic", persona.next_magic)
    return Times(
        running=running(persona, now),
        pause=pause_of(persona),
        next_magic=next_magic if next_magic is not None and next_magic > now else None,
        next_meeting=_next_meeting(settings, ends_at, now, utc_offset),
        ends_at=ends_at,
    )


def _noted_or(persona: Persona, what: str, known: int | None) -> int | None:
    """The time that the player typed, unless a sync has since brought newer word from a GM."""
    notes = [done for done in persona.did(TimeNoted) if done.data.what == what]
    if not notes:
        return known
    note = notes[-1]
    superseded = known != note.data.replaces and (known is None or known > note.time)
    return known if superseded else note.data.at


def _next_meeting(settings: Settings, ends_at: int | None, now: int, utc_offset: int) -> int | None:
    if not settings.meeting_minutes:
        return None
    every = settings.meeting_minutes * MINUTE
    meeting = now + every - (now + utc_offset * MINUTE) % every
    return None if ends_at is not None and meeting > ends_at else meeting


def _note_time(persona: Persona, settings: Settings, command: NoteTime, turn: Turn) -> None:
    known = persona.next_magic if command.what == "magic" else settings.ends_at
    turn.write(TimeNoted(persona.id, command.what, command.at, known))


def _tell(world: World, fact: TimeNoted, _: Event) -> Telling:
    who = world.name(fact.character)
    if fact.what == "magic":
        return Telling(say("{who} noted a wait for magic", who=who), until=fact.at)
    return Telling(say("{who} noted that the game runs", who=who), until=fact.at)


RULES = {NoteTime: PlayerRule(_note_time)}
EFFECTS = {
    TimeNoted: Effect(
        gather,
        _tell,
        own=True,
        journal={"magic": unfilled("Next magic at {time}"), "end": unfilled("Game ends at {time}")},
    )
}
