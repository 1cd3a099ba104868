"""A challenge that was settled with real stones and no phone, and reported to a GM afterwards."""

from webapp.engine.games.lives import timers
from webapp.engine.games.lives.bag import ATTACKER, DEFENDER, Side, fill_bag
from webapp.engine.games.lives.challenge import as_suffered_by
from webapp.engine.games.lives.deeds import ChallengeDrawn, ChallengeSettled, HarmSuffered
from webapp.engine.games.lives.gm_commands import RecordChallenge
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.games.lives.world import World
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal


def record_challenge(world: World, command: RecordChallenge, turn: Turn) -> None:
    if command.attacker == command.defender:
        raise Refusal("Choose two different characters.")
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
