"""A challenge, from the bag to its consequences. The pocket mirrors this file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import get_args

from webapp.engine.games.lives import bag, timers
from webapp.engine.games.lives.bag import ATTACKER, DEFENDER, Principal, Side, Stones
from webapp.engine.games.lives.belongings import move_item, take_item
from webapp.engine.games.lives.deeds import (
    AllyChose,
    ChallengeDrawn,
    ChallengeRuled,
    ChallengeSettled,
    Fate,
    Harm,
    HarmSuffered,
    How,
    LossNoted,
)
from webapp.engine.games.lives.lore import MINUTE, folded
from webapp.engine.games.lives.pocket_commands import (
    ChooseWinner,
    DrawChallenge,
    NoteLoss,
    SettleChallenge,
)
from webapp.engine.games.lives.settings import Settings
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.games.lives.view import Done, Persona
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal

REMATCH_MINUTES = 5


@dataclass(frozen=True)
class Lineup:
    """What both sides see before the draw."""

    attacker: Side
    defender: Side
    stones: Stones
    warnings: tuple[str, ...]


def line_up(persona: Persona, settings: Settings, command: DrawChallenge, now: int) -> Lineup:
    sheet = persona.sheet
    own = Side(sheet.ka, command.skills, sheet.name, sheet.colour)
    if command.part == "onlooker":
        if command.lent_to is None:
            raise Refusal("An onlooker's bag needs the Ka of both sides.")
        own = command.lent_to
    attacking = command.part == "attacker"
    attacker, defender = (own, command.opponent) if attacking else (command.opponent, own)

    warnings = []
    if command.part != "onlooker" and timers.running(persona, now):
        warnings.append("You are out of action.")
    if any(_is_rematch(done, attacker, defender, now) for done in persona.did(ChallengeDrawn)):
        warnings.append(f"A rematch should wait {REMATCH_MINUTES} minutes.")
    stones = bag.fill_bag(attacker, defender, command.allies, settings)
    return Lineup(attacker, defender, stones, tuple(warnings))


def draw_challenge(
    persona: Persona, settings: Settings, command: DrawChallenge, turn: Turn
) -> None:
    lineup = line_up(persona, settings, command, turn.moment.now)
    counts = lineup.stones.counts
    how: How
    if command.conceded_by:
        how, stone = "conceded", DEFENDER if command.conceded_by == "attacker" else ATTACKER
    elif command.entered is None:
        how, stone = "drawn", bag.draw(counts, turn.moment.below)
    elif command.entered < len(counts) and counts[command.entered]:
        how, stone = "entered", command.entered
    else:
        raise Refusal("There is no such stone in this bag.")
    # Void draws keep their numbers, so that drawing again shows.
    numbers = (d.data.number for d in persona.deeds if d.own and isinstance(d.data, ChallengeDrawn))
    turn.write(
        ChallengeDrawn(
            character=persona.id,
            number=max(numbers, default=0) + 1,
            part=command.part,
            attacker=lineup.attacker,
            defender=lineup.defender,
            allies=command.allies,
            stakes=command.stakes,
            orichalka=command.orichalka,
            disputed=command.disputed,
            stones=lineup.stones,
            stone=stone,
            how=how,
        )
    )


def winner_of(persona: Persona, drawn: Done[ChallengeDrawn]) -> Principal | None:
    """None while an ally has yet to choose."""
    rulings = [d.data for d in persona.did(ChallengeRuled) if d.data.challenge == drawn.id]
    if rulings:
        return rulings[-1].winner
    if drawn.data.stone in (ATTACKER, DEFENDER):
        return "attacker" if drawn.data.stone == ATTACKER else "defender"
    return next(
        (d.data.winner for d in persona.did(AllyChose) if d.data.challenge == drawn.id), None
    )


def open_challenges(persona: Persona) -> tuple[Done[ChallengeDrawn], ...]:
    """This seat's draws whose consequences are not yet recorded."""
    closed = {done.data.challenge for done in persona.did(ChallengeSettled)}
    closed |= {done.data.challenge for done in persona.did(ChallengeRuled)}
    return tuple(done for done in persona.did(ChallengeDrawn) if done.own and done.id not in closed)


def choose_winner(persona: Persona, command: ChooseWinner, turn: Turn) -> None:
    drawn = _open(persona, command.challenge)
    if winner_of(persona, drawn):
        raise Refusal("That challenge already has its winner.")
    turn.write(AllyChose(persona.id, drawn.id, command.winner), drawn.id)


def settle(persona: Persona, settings: Settings, command: SettleChallenge, turn: Turn) -> None:
    drawn = _open(persona, command.challenge)
    winner, fact = winner_of(persona, drawn), drawn.data
    if winner is None:
        raise Refusal("The ally must choose the winner first.")
    if "destroyed" in command.fates and not fact.orichalka:
        raise Refusal("Orichalka must be declared before the draw.")
    lost = fact.part not in (winner, "onlooker")
    if (command.looted and not lost) or (command.taken and fact.part != winner):
        raise Refusal("Only the winner loots, and only from the loser.")

    fates = _fates(persona if lost else None, command, loot=bool(command.looted or command.taken))
    now, until = turn.moment.now, None
    if "knocked_out" in fates or "bound" in fates:
        until = (
            timers.free_at(persona, settings, now) if lost else now + settings.idle_minutes * MINUTE
        )
    choices = (d.id for d in persona.did(AllyChose) if d.data.challenge == drawn.id)
    settled = turn.write(
        ChallengeSettled(persona.id, drawn.id, winner, fates, command.other, until),
        next(choices, drawn.id),
    )
    rival = (fact.defender if fact.part == "attacker" else fact.attacker).name
    if lost:
        _suffer(persona, fates, timers.free_at(persona, settings, now), turn, settled)
    for item in dict.fromkeys(command.looted):
        move_item(persona, item, "looted", command.winner_name or rival, turn, settled)
    for name in command.taken:
        take_item(persona, name, rival, turn, settled)


def note_loss(persona: Persona, settings: Settings, command: NoteLoss, turn: Turn) -> None:
    fates = _fates(persona, command, loot=bool(command.looted))
    challenge = command.challenge
    noted_before = (done.data.challenge for done in persona.did(LossNoted))
    if challenge and challenge in (*noted_before, *(done.id for done in persona.deeds)):
        raise Refusal("This phone has had that already.")
    loss = LossNoted(persona.id, command.winner_name, fates, command.other, challenge)
    noted = turn.write(loss, *filter(None, [challenge]))
    free_at = timers.free_at(persona, settings, turn.moment.now)
    # A receipt's timer is already running, unless looting or an earlier harm sets the time.
    fresh = "looted" not in fates and not timers.running(persona, turn.moment.now)
    if fresh and command.seconds_left is not None:
        free_at = min(free_at, turn.moment.now + command.seconds_left * 1000)
    _suffer(persona, fates, free_at, turn, noted)
    for item in dict.fromkeys(command.looted):
        move_item(persona, item, "looted", command.winner_name, turn, noted)


def as_suffered_by(loser: Sheet | None, fates: Iterable[Fate]) -> tuple[Fate, ...]:
    """Each fate once, in a fixed order. To a human, Orichalka is an ordinary knife."""
    human = loser is not None and loser.human
    suffered = {"knocked_out" if human and fate == "destroyed" else fate for fate in fates}
    return tuple(fate for fate in get_args(Fate) if fate in suffered)


def _open(persona: Persona, challenge: str) -> Done[ChallengeDrawn]:
    for drawn in open_challenges(persona):
        if drawn.id == challenge:
            return drawn
    raise Refusal("That challenge is already settled, or is not yours.")


def _fates(
    loser: Persona | None, command: SettleChallenge | NoteLoss, *, loot: bool
) -> tuple[Fate, ...]:
    fates: set[Fate] = {*command.fates, "looted"} if loot else {*command.fates}
    if "destroyed" in fates and not command.confirmed:
        raise Refusal("Destroying a character needs a second confirmation.")
    return as_suffered_by(loser.sheet if loser else None, fates)


def _suffer(
    persona: Persona, fates: tuple[Fate, ...], free_at: int, turn: Turn, cause: str
) -> None:
    harms: list[Harm] = [fate for fate in fates if fate != "looted"]
    for harm in harms:
        until = None if harm == "destroyed" else free_at
        turn.write(HarmSuffered(persona.id, harm, until, ""), cause)


def _is_rematch(earlier: Done[ChallengeDrawn], attacker: Side, defender: Side, now: int) -> bool:
    def face(side: Side) -> str | int:
        return folded(side.name) or side.colour or side.ka

    recent = 0 <= now - earlier.time < REMATCH_MINUTES * MINUTE
    pair = (face(earlier.data.attacker), face(earlier.data.defender))
    return recent and pair == (face(attacker), face(defender))
