"""What cannot have happened. A GM who asks for it is stopped once, and may then overrule."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.engine.games.lives.cast.settings import EditSettings
from webapp.engine.games.lives.challenges.paper import RecordChallenge, _to_a_side
from webapp.engine.games.lives.harm.damage import InflictHarm, RetimeHarm, if_destroyed
from webapp.engine.games.lives.harm.timers import timers
from webapp.engine.games.lives.magic.casting import Cast, Retry, _objections
from webapp.engine.games.lives.rules import CLOCKS_ROUND, Overrulable, backdating_doubts
from webapp.engine.games.lives.world import World
from webapp.engine.play.turn import Moment


def objections(world: World, command: Overrulable, moment: Moment) -> Iterator[str]:
    at = getattr(command, "at", None)
    yield from backdating_doubts(world, at, moment.now)
    match command:
        case Cast() | Retry():
            yield from _objections(world, command, moment)
        case InflictHarm():
            yield from if_destroyed(world, command.character, at)
        case RecordChallenge():
            yield from _to_a_side(world, "Attacker", command.attacker, command.attacker_skills, at)
            yield from _to_a_side(world, "Defender", command.defender, command.defender_skills, at)
        case RetimeHarm(until=int(until)):
            held = timers(world.persona(world.character(command.character)))
            if any(one.harm == command.harm and until < one.since - CLOCKS_ROUND for one in held):
                yield "Free at is before the timer began."
        case EditSettings() if not command.changes.keys().isdisjoint(("starts_at", "ends_at")):
            day = replace(world.settings, **command.changes)
            if day.starts_at and day.ends_at and day.ends_at <= day.starts_at:
                yield "Game ends is not after Game starts."
