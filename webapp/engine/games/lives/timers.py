"""A character's clock times, worked out from stored deadlines. The pocket mirrors this file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.engine.games.lives.deeds import (
    ChallengeDrawn,
    Deed,
    Harm,
    HarmRetimed,
    HarmSuffered,
    PlayPaused,
    PlayResumed,
    TimeNoted,
)
from webapp.engine.games.lives.lore import MINUTE
from webapp.engine.games.lives.settings import Settings
from webapp.engine.games.lives.view import Done, Persona
from webapp.engine.records.limits import LAST_TIME


@dataclass(frozen=True)
class Timer:
    harm: str
    kind: Harm
    cause: str
    since: int
    until: int | None
    own: bool
    latest: str  # The event that last set `until`.
    ruled: bool


@dataclass(frozen=True)
class Pause:
    id: str
    since: int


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


def timers(persona: Persona) -> tuple[Timer, ...]:
    found = {
        d.id: Timer(d.id, d.data.kind, d.data.cause, d.time, d.data.until, d.own, d.id, ruled=False)
        for d in persona.did(HarmSuffered)
    }
    for done in persona.did(HarmRetimed):
        timer, ruled = found.get(done.data.harm), done.data.why == "ruled"
        # A GM's ruling stands against any change that had not seen it.
        if timer and (ruled or not timer.ruled or done.data.previous == timer.latest):
            found[timer.harm] = replace(
                timer,
                since=min(timer.since, done.time),
                until=done.data.until,
                latest=done.id,
                ruled=ruled or timer.ruled,
            )
    return tuple(found.values())


def running(persona: Persona, now: int) -> tuple[Timer, ...]:
    """The harms that hold the character now. A pause stops their clock."""
    pause, ended = pause_of(persona), ended_early(persona)
    clock = pause.since if pause else now
    return tuple(
        timer
        for timer in timers(persona)
        if timer.until is None or (timer.until > clock and timer.latest not in ended)
    )


def ended_early(persona: Persona) -> set[str]:
    """Retimings that ended a harm outright: it is over even by a stopped or a slow clock."""
    return {done.id for done in persona.did(HarmRetimed) if done.data.until <= done.time}


def pause_of(persona: Persona) -> Pause | None:
    pause = None
    for done in persona.deeds:
        if not done.void and isinstance(done.data, PlayPaused):
            pause = pause or Pause(done.id, done.time)
        elif not done.void and isinstance(done.data, PlayResumed):
            pause = None
    return pause


def free_at(persona: Persona, settings: Settings, now: int) -> int:
    """When a new harm would end. Timers neither stack nor restart."""
    ends = [timer.until for timer in running(persona, now) if timer.until is not None]
    return max(ends, default=now + settings.idle_minutes * MINUTE)


def attacks_while_held(persona: Persona) -> Iterator[tuple[str, Harm]]:
    """Each attack made on the character's own phone while a harm held them, and that harm."""
    # Only what came before a draw counts, and only a draw before the last deadline needs a look.
    before: list[Done[Deed]] = []
    last_deadline = 0
    for done in persona.deeds:
        match done.data:
            case HarmSuffered(until=until) | HarmRetimed(until=until):
                before.append(done)
                last_deadline = max(last_deadline, LAST_TIME if until is None else until)
            case PlayPaused() | PlayResumed():
                before.append(done)
            case ChallengeDrawn(part="attacker") if done.own and done.time < last_deadline:
                held = running(replace(persona, deeds=tuple(before)), done.time)
                yield from [(done.id, one.kind) for one in held if one.since <= done.time][:1]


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
