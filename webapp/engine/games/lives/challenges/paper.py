"""A challenge that was settled with real stones and no phone, and reported to a GM afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.games.lives.challenges.bag import (
    ATTACKER,
    DEFENDER,
    Principal,
    Side,
    Skills,
    fill_bag,
)
from webapp.engine.games.lives.challenges.draws import ChallengeDrawn
from webapp.engine.games.lives.challenges.fates import Fates, as_suffered_by
from webapp.engine.games.lives.challenges.outcomes import ChallengeSettled
from webapp.engine.games.lives.harm import timers
from webapp.engine.games.lives.harm.damage import if_destroyed
from webapp.engine.games.lives.harm.timers import HarmSuffered
from webapp.engine.games.lives.rules import Effect, Overrulable, Rule, backdating_doubts
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Fact
from webapp.engine.play.turn import Moment, Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Remark, Time
from webapp.engine.records.words import say


@dataclass(frozen=True)
class RecordChallenge(Overrulable):
    type = "record_challenge"
    attacker: EventId
    defender: EventId
    winner: Principal
    attacker_skills: Skills = 0
    defender_skills: Skills = 0
    fates: Fates = ()
    other: Remark = ""
    at: Time | None = None


def record_challenge(world: World, command: RecordChallenge, turn: Turn) -> None:
    if command.attacker == command.defender:
        raise Refusal(say("Choose two different characters."))
    attacker = world.persona(world.character(command.attacker))
    defender = world.persona(world.character(command.defender))
    sides = (
        _side(attacker.sheet, command.attacker_skills),
        _side(defender.sheet, command.defender_skills),
    )
    time = turn.moment.now if command.at is None else command.at
    earlier = sum(isinstance(done.data, ChallengeDrawn) for done in defender.deeds)
    drawn = ChallengeDrawn(
        character=defender.id,
        number=earlier + 1,
        part="defender",
        attacker=sides[0],
        defender=sides[1],
        allies=(),
        stakes="",
        orichalka="destroyed" in command.fates,
        disputed=False,
        stones=fill_bag(*sides, (), world.settings),
        stone=ATTACKER if command.winner == "attacker" else DEFENDER,
        how="entered",
    )
    challenge = turn.write(drawn, time=time)

    loser = defender if command.winner == "attacker" else attacker
    fates = as_suffered_by(loser.sheet, command.fates)
    free_at = timers.free_at(loser, world.settings, time)
    until = free_at if {"knocked_out", "bound"} & set(fates) else None
    outcome = ChallengeSettled(defender.id, challenge, command.winner, fates, command.other, until)
    settled = turn.write(outcome, challenge, time=time)
    for harm in fates:
        if harm != "looted":
            ends = None if harm == "destroyed" else free_at
            turn.write(HarmSuffered(loser.id, harm, ends, ""), settled, time=time)


def _side(sheet: Sheet, skills: int) -> Side:
    return Side(sheet.ka, skills, sheet.name, sheet.colour)


def _objections(world: World, command: RecordChallenge, moment: Moment) -> Iterator[str]:
    yield from backdating_doubts(world, command.at, moment.now)
    yield from if_destroyed(world, command.attacker, command.at)
    if blanks := _too_many_skills(world, command.attacker, command.attacker_skills):
        yield say("Attacker's skills is {skills}, but {who} has {has}.", **blanks)
    yield from if_destroyed(world, command.defender, command.at)
    if blanks := _too_many_skills(world, command.defender, command.defender_skills):
        yield say("Defender's skills is {skills}, but {who} has {has}.", **blanks)


def _too_many_skills(world: World, character: str, skills: int) -> dict[str, object] | None:
    sheet = world.character(character).sheet.value
    has = len(sheet.skills)
    # A sheet with no skills at all has not been filled in, and proves nothing.
    return {"skills": skills, "who": sheet.name, "has": has} if 0 < has < skills else None


RULES = {RecordChallenge: Rule(record_challenge, objections=_objections)}
EFFECTS: dict[type[Fact], Effect] = {}
