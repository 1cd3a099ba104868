"""What cannot have happened. A GM who asks for it is stopped once, and may then overrule."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.engine.games.lives import gm_commands as gm
from webapp.engine.games.lives import timers
from webapp.engine.games.lives.backdating import CLOCKS_ROUND, backdating_doubts
from webapp.engine.games.lives.casting import plan_cast
from webapp.engine.games.lives.world import World
from webapp.engine.play.turn import Moment


def objections(world: World, command: gm.Overrulable, moment: Moment) -> Iterator[str]:
    at = getattr(command, "at", None)
    yield from backdating_doubts(world, at, moment.now)
    match command:
        case gm.Cast() | gm.Retry():
            yield from _to_magic(world, command, moment)
        case gm.InflictHarm():
            yield from _to_the_destroyed(world, command.character, at)
        case gm.RecordChallenge():
            yield from _to_a_side(world, "Attacker", command.attacker, command.attacker_skills, at)
            yield from _to_a_side(world, "Defender", command.defender, command.defender_skills, at)
        case gm.RetimeHarm(until=int(until)):
            held = timers.timers(world.persona(world.character(command.character)))
            if any(one.harm == command.harm and until < one.since - CLOCKS_ROUND for one in held):
                yield "Free at is before the timer began."
        case gm.EditSettings() if not command.changes.keys().isdisjoint(("starts_at", "ends_at")):
            day = replace(world.settings, **command.changes)
            if day.starts_at and day.ends_at and day.ends_at <= day.starts_at:
                yield "Game ends is not after Game starts."


def _to_magic(world: World, command: gm.Cast | gm.Retry, moment: Moment) -> Iterator[str]:
    plan = plan_cast(world, command, moment)
    if isinstance(command, gm.Retry) and plan.attempt > 1 and not plan.at_once:
        yield "It is too late to try again at once, and the wait is not over."
    if command.entered == "neutral" and not plan.bag.neutral:
        yield "There is no neutral stone in this bag."


def _to_a_side(world: World, side: str, who: str, skills: int, at: int | None) -> Iterator[str]:
    yield from _to_the_destroyed(world, who, at)
    sheet = world.character(who).sheet.value
    # A sheet with no skills at all has not been filled in, and proves nothing.
    if 0 < len(sheet.skills) < skills:
        yield f"{side}'s skills is {skills}, but {sheet.name} has {len(sheet.skills)}."


def _to_the_destroyed(world: World, who: str, at: int | None) -> Iterator[str]:
    held = timers.timers(world.persona(world.character(who)))
    if any(one.until is None and (at is None or one.since < at) for one in held):
        yield f"{world.name(who)} is destroyed."
