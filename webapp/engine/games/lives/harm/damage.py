"""Damage and Orichalka as a GM deals them, time in the story, and being freed from bonds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.lives.harm.timers import (
    Harm,
    HarmRetimed,
    HarmSuffered,
    free_at,
    running,
    timers,
)
from webapp.engine.games.lives.persona import Deed, Persona, PlayerCommand
from webapp.engine.games.lives.rules import Overrulable
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Counter, EventId, Label, Remark, Time, Whole


@dataclass(frozen=True)
class InflictHarm(Overrulable):
    type = "inflict_harm"
    character: EventId
    kind: Harm = "hurt"
    cause: Remark = ""
    at: Time | None = None


@dataclass(frozen=True)
class RetimeHarm(Overrulable):
    """End a harm now, or at `until`. This also brings back the destroyed."""

    type = "retime_harm"
    character: EventId
    harm: EventId
    until: Time | None = None


@dataclass(frozen=True)
class RuleStory(Command):
    type = "rule_story"
    character: EventId
    minutes: Annotated[int, Whole("The minutes in the story", 1, 1_000_000)]
    ruling: Remark = ""


@dataclass(frozen=True)
class Release(PlayerCommand):
    type = "release"
    by: Label = ""


@dataclass(frozen=True)
class StoryRuled(Deed):
    """How long something lasted in the story. It never moves a real timer."""

    type = "story.ruled"
    minutes: Counter
    ruling: Remark


def inflict_harm(world: World, command: InflictHarm, turn: Turn) -> None:
    persona = world.persona(world.character(command.character))
    time = turn.moment.now if command.at is None else command.at
    if command.at is not None:  # A backdated harm cannot join a timer that began after it.
        persona = replace(persona, deeds=tuple(d for d in persona.deeds if d.time <= time))
    until = None if command.kind == "destroyed" else free_at(persona, world.settings, time)
    turn.write(HarmSuffered(persona.id, command.kind, until, command.cause), time=time)


def retime_harm(world: World, command: RetimeHarm, turn: Turn) -> None:
    persona = world.persona(world.character(command.character))
    timer = next((one for one in timers(persona) if one.harm == command.harm), None)
    if timer is None:
        raise Refusal(f"{persona.sheet.name} has no such timer.")
    until = turn.moment.now if command.until is None else command.until
    turn.write(HarmRetimed(persona.id, timer.harm, timer.latest, until, "ruled", ""), timer.harm)


def rule_story(world: World, command: RuleStory, turn: Turn) -> None:
    character = world.character(command.character).id
    turn.write(StoryRuled(character, command.minutes, command.ruling))


def if_destroyed(world: World, who: str, at: int | None) -> Iterator[str]:
    held = timers(world.persona(world.character(who)))
    if any(one.until is None and (at is None or one.since < at) for one in held):
        yield f"{world.name(who)} is destroyed."


def _release(persona: Persona, by: str, turn: Turn) -> None:
    now = turn.moment.now
    bonds = [timer for timer in running(persona, now) if timer.kind == "bound"]
    if not bonds:
        raise Refusal("Only bonds can be undone early, and you are not bound.")
    for bond in bonds:
        turn.write(HarmRetimed(persona.id, bond.harm, bond.latest, now, "released", by), bond.harm)
