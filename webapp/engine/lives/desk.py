"""What a GM sees of the cast and the items. Each fact comes with its time, so its age can show."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from webapp.engine.lives import deeds, timers
from webapp.engine.lives.challenge import as_suffered_by
from webapp.engine.lives.gm_commands import EditCharacter
from webapp.engine.lives.gm_facts import Dossier, MagicDrawn, Thing
from webapp.engine.lives.lore import MINUTE
from webapp.engine.lives.magic import magic_record
from webapp.engine.lives.mystery.desk import Mystery, mystery_view
from webapp.engine.lives.mystery.solvability import Hindrance, Solver, solver
from webapp.engine.lives.placeholders import Step
from webapp.engine.lives.reports import SAME_SCENE, likely_links, linked_losses, reports
from webapp.engine.lives.roll import Attendance, attendance
from webapp.engine.lives.settings import Settings
from webapp.engine.lives.sheet import Sheet
from webapp.engine.lives.staging import sheet_warnings
from webapp.engine.lives.state import Character
from webapp.engine.lives.tellings import tell
from webapp.engine.lives.world import World


@dataclass(frozen=True)
class Condition:
    kind: deeds.Harm
    since: int
    until: int | None
    harm: str | None  # None when it is only another phone's report.
    reported_by: str | None


@dataclass(frozen=True)
class LastDraw:
    id: str
    time: int
    fact: MagicDrawn


@dataclass(frozen=True)
class MagicStatus:
    wait_until: int | None
    burnt_out: bool
    can_retry: bool
    last_draw: LastDraw | None
    as_of: int | None


@dataclass(frozen=True)
class Call:
    id: str
    at: int
    why: str


@dataclass(frozen=True)
class Member:
    id: str
    sheet: Sheet
    dossier: Dossier
    skills: tuple[str, ...]
    warnings: tuple[str, ...]
    conditions: tuple[Condition, ...]
    destroyed: bool
    paused_since: int | None
    magic: MagicStatus
    calls: tuple[Call, ...]
    attendance: Attendance


@dataclass(frozen=True)
class ItemRow:
    id: str
    thing: Thing
    placeholder: bool
    trail: tuple[Step, ...]


@dataclass(frozen=True)
class LikelyLink:
    record: str
    challenge: str
    texts: tuple[str, ...]


@dataclass(frozen=True)
class GmView:
    settings: Settings
    cast: tuple[Member, ...]
    items: tuple[ItemRow, ...]
    links: tuple[LikelyLink, ...]
    mystery: Mystery
    games: tuple[str, ...]  # The name of each game of the campaign, if it was given one.


def gm_view(world: World) -> GmView:
    cast = members(world)
    return GmView(
        settings=world.settings,
        cast=cast,
        items=tuple(
            ItemRow(item, world.trails.things[item], item not in world.state.things, tuple(trail))
            for item, trail in world.trails.steps.items()
        ),
        links=tuple(
            LikelyLink(
                loss.event.id,
                report.drawn.event.id,
                (tell(world, report.drawn.event).text, tell(world, loss.event).text),
            )
            for loss, report in likely_links(world)
        ),
        mystery=mystery_view(world, solvers(cast)),
        games=("", *(review.fact.name for review in world.reviews)),
    )


def members(world: World) -> tuple[Member, ...]:
    hearsay = _hearsay(world)
    return tuple(_member(world, one, hearsay[one.id]) for one in world.state.characters.values())


def solvers(cast: Iterable[Member]) -> list[Solver]:
    """The players' characters, each with what it can bring to the mystery now."""
    return [solver(one.id, one.sheet, _hindrance(one)) for one in cast if not one.dossier.npc]


def _hindrance(member: Member) -> Hindrance | None:
    if member.destroyed:
        return "destroyed"
    if member.attendance.presence in ("absent", "left"):
        return "absent"
    return "burnt_out" if member.magic.burnt_out else None


def _member(world: World, character: Character, hearsay: list[Condition]) -> Member:
    persona = world.persona(character)
    ended, pause = timers.ended_early(persona), timers.pause_of(persona)
    answered = {done.data.call for done in persona.did(deeds.CallAnswered)}
    own = timers.timers(persona)
    # The character's own record of a harm replaces another phone's report of it.
    unconfirmed = (
        said
        for said in hearsay
        if not any(t.kind == said.kind and abs(t.since - said.since) <= SAME_SCENE for t in own)
    )
    conditions = (
        *(Condition(t.kind, t.since, t.until, t.harm, None) for t in own if t.latest not in ended),
        *unconfirmed,
    )
    return Member(
        id=character.id,
        sheet=persona.sheet,
        dossier=character.dossier.value,
        skills=persona.sheet.skills,
        warnings=sheet_warnings(world, EditCharacter(character.id)),
        conditions=conditions,
        destroyed=any(one.until is None for one in conditions),
        paused_since=pause.since if pause else None,
        magic=_magic_status(world, character.id),
        calls=tuple(
            Call(done.id, done.data.at, done.data.why)
            for done in persona.did(deeds.GmNeeded)
            if done.id not in answered
        ),
        attendance=attendance(world, persona),
    )


def _magic_status(world: World, character: str) -> MagicStatus:
    record = magic_record(world.magic[character])
    standing = [logged for logged in world.magic[character] if not logged.void]
    draws = [
        LastDraw(one.event.id, one.event.time, one.fact)
        for one in standing
        if isinstance(one.fact, MagicDrawn)
    ]
    return MagicStatus(
        wait_until=record.wait_until,
        burnt_out=record.burnt_out,
        can_retry=record.failed is not None,
        last_draw=draws[-1] if draws else None,
        as_of=standing[-1].event.time if standing else None,
    )


def _hearsay(world: World) -> dict[str, list[Condition]]:
    said: dict[str, list[Condition]] = defaultdict(list)
    for report in reports(world):
        reporter, settled = report.drawn.fact.character, report.settled
        if settled.event.time < world.began:
            continue
        confirmed = any(linked_losses(world, report.drawn.event.id))
        if not report.loser or report.loser == reporter or confirmed:
            continue
        loser, since = world.character(report.loser), settled.event.time
        until = settled.fact.until or since + world.settings.idle_minutes * MINUTE
        # The winner's phone cannot know that its victim is human.
        said[loser.id] += [
            Condition(
                kind, since, None if kind == "destroyed" else until, None, world.name(reporter)
            )
            for kind in as_suffered_by(loser.sheet.value, settled.fact.fates)
            if kind != "looted"
        ]
    return said
