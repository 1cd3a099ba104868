"""A GM's magic commands: what a draw would involve, and the draw itself."""

from dataclasses import dataclass
from math import ceil

from webapp.engine.errors import Refusal
from webapp.engine.lives import timers
from webapp.engine.lives.bag import draw
from webapp.engine.lives.gm_commands import Cast, Retry
from webapp.engine.lives.gm_facts import MagicDrawn
from webapp.engine.lives.lore import MINUTE, folded
from webapp.engine.lives.magic import (
    KA_VISION,
    TRIES,
    MagicBag,
    MagicRecord,
    fill_magic_bag,
    magic_record,
    weekday_at,
)
from webapp.engine.lives.world import World
from webapp.engine.turn import Moment, Turn


@dataclass(frozen=True)
class CastPlan:
    spell: str
    bag: MagicBag
    attempt: int
    time: int
    backdated: bool
    wait_until: int | None
    risks_burnout: bool  # A neutral stone now would end this character's magic.
    warnings: tuple[str, ...]


def plan_cast(world: World, command: Cast | Retry, moment: Moment) -> CastPlan:
    character, settings = world.character(command.character), world.settings
    record = magic_record(world.magic[character.id])
    if isinstance(command, Retry):
        if record.failed is None:
            raise Refusal("There is no failed spell to try again.")
        failed = record.failed.fact
        bag = MagicBag(
            failed.own, failed.handfuls, failed.neutral, failed.own / (failed.own + failed.neutral)
        )
        spell, attempt, backdated = failed.spell, failed.attempt + 1, failed.backdated
        time = record.failed.event.time if backdated else moment.now
        if settings.magic_minutes and failed.wait_until and time >= failed.wait_until:
            attempt = 1  # The wait has been served, so this starts a new run.
        warnings = []
    else:
        spell, attempt, backdated = command.spell, 1, command.at is not None
        time = moment.now if command.at is None else command.at
        bag = _bag(world, command, weekday_time=time, utc_offset=moment.utc_offset)
        warnings = _objections(world, command, record, time)

    free = _is_free(world, spell)
    failures = record.failures if settings.failures_add_up else attempt - 1
    return CastPlan(
        spell=spell,
        bag=bag,
        attempt=attempt,
        time=time,
        backdated=backdated,
        wait_until=None if free else time + settings.magic_minutes * MINUTE,
        risks_burnout=not free and failures >= TRIES - 1,
        warnings=tuple(warnings),
    )


def cast(world: World, command: Cast | Retry, turn: Turn) -> None:
    plan = plan_cast(world, command, turn.moment)
    record, bag = magic_record(world.magic[command.character]), plan.bag
    if command.entered:
        success = command.entered == "own"
    else:
        success = draw((bag.own, bag.neutral), turn.moment.below) == 0
    drawn = MagicDrawn(
        character=command.character,
        previous=record.latest,
        number=record.draws + 1,
        spell=plan.spell,
        own=bag.own,
        handfuls=bag.handfuls,
        neutral=bag.neutral,
        success=success,
        how="entered" if command.entered else "drawn",
        attempt=plan.attempt,
        wait_until=plan.wait_until,
        burns_out=plan.risks_burnout and not success,
        backdated=plan.backdated,
        despite=plan.warnings,
        also_seen=record.branches,
    )
    retried = [record.failed.event.id] if plan.attempt > 1 and record.failed else []
    turn.write(drawn, *retried, time=plan.time)


def _bag(world: World, command: Cast, weekday_time: int, utc_offset: int) -> MagicBag:
    sheet, settings = world.character(command.character).sheet.value, world.settings
    known = (s.element for s in sheet.spells if folded(s.name) == folded(command.spell))
    element = next(known, "") or sheet.element
    day = settings.weekday or weekday_at(weekday_time, utc_offset)
    return fill_magic_bag(sheet.ka, command.stones, element, day, settings, command.adjustment)


def _objections(world: World, command: Cast, record: MagicRecord, time: int) -> list[str]:
    character = world.character(command.character)
    sheet, objections = character.sheet.value, []
    if record.burnt_out:
        objections.append(f"{sheet.name} is burnt out, and has no magic left this game.")
    elif (record.wait_until or 0) > time and not _is_free(world, command.spell):
        minutes = ceil(((record.wait_until or 0) - time) / MINUTE)
        objections.append(f"{sheet.name} has {minutes} min left to wait.")
    if any(timer.since <= time for timer in timers.running(world.persona(character), time)):
        objections.append(f"{sheet.name} is out of action.")
    if folded(command.spell) not in map(folded, (KA_VISION, *(s.name for s in sheet.spells))):
        objections.append(f"{command.spell} is not on {sheet.name}'s sheet.")
    return objections


def _is_free(world: World, spell: str) -> bool:
    return world.settings.ka_vision_is_free and folded(spell) == folded(KA_VISION)
