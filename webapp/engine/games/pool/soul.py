"""Soul buys a reroll, and either result may be kept. Only then has a roll any effect (rule 20)."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.pool.character import Character
from webapp.engine.games.pool.combat.attacks import aim, ward_off
from webapp.engine.games.pool.combat.resist import lessen
from webapp.engine.games.pool.dice_pools.extended import progress
from webapp.engine.games.pool.dice_pools.opposed import tell_verdict
from webapp.engine.games.pool.dice_pools.plans import Consequence, KeptRoll
from webapp.engine.games.pool.dice_pools.rolling import outcome_of, store_roll, throw_for, with_dice
from webapp.engine.games.pool.dice_pools.successes import Result, Successes, in_words
from webapp.engine.games.pool.meditation import regain
from webapp.engine.games.pool.potions import bottle
from webapp.engine.games.pool.resources import change, shortfall
from webapp.engine.games.pool.state import Check, Effects, Purpose, Roll, Rules, State
from webapp.engine.games.pool.wording import aloud
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Whole
from webapp.engine.table.journal import JournalLine
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule


@dataclass(frozen=True)
class Reroll(CharacterMove):
    type = "reroll"
    roll: EventId
    successes: Successes | None = None


@dataclass(frozen=True)
class Keep(CharacterMove):
    type = "keep"
    roll: EventId
    choice: Annotated[int, Whole("The choice of result", 0, 1)] = 0
    ruled: Successes | None = None  # A GM's own number, in place of either result.


@dataclass(frozen=True)
class Rerolled(CharacterFact):
    type = "pool.rerolled"
    roll: EventId
    result: Result


@dataclass(frozen=True)
class Kept(CharacterFact):
    type = "pool.kept"
    roll: EventId
    successes: Successes


def _open_roll(state: State, move: Reroll | Keep) -> Roll:
    found = state.rolls.get(move.roll)
    if found is None or found.character != move.character or found.kept is not None:
        raise Refusal("That roll has been settled already.")
    return found


def _reroll(state: State, move: Reroll, play: Play) -> None:
    who, first = state.character(move.character), _open_roll(state, move)
    if len(first.outcomes) > 1:
        raise Refusal("Soul buys one reroll for each roll.")
    if state.is_too_late(first.check):
        raise Refusal("That blow has been dealt with already. Keep the roll to put it away.")
    if objection := who.barred or shortfall(who, "soul", 1):
        play.forbid(objection)
    result = throw_for(state, first.check, move.successes, play)
    play.write(Rerolled(who.id, first.id, result, secret=first.secret), first.last)
    change(who, "soul", -1, "a reroll", play, secret=first.secret)


def _keep(state: State, move: Keep, play: Play) -> None:
    who, made = state.character(move.character), _open_roll(state, move)
    if move.choice >= len(made.outcomes):
        raise Refusal("That roll has only one result.")
    successes = made.outcomes[move.choice].successes
    if move.ruled is not None:
        if not play.by_gm:
            raise Refusal("Only a GM may change a result.")
        play.warn(f"The GM changed the result from {successes} to {move.ruled}.")
        successes = move.ruled
    play.write(Kept(who.id, made.id, successes, secret=made.secret), made.last)
    take_effect(state, who, made.check, successes, play, secret=made.secret)


# What each plan gave as its `then`. A roll that has waited remembers only its purpose.
CONSEQUENCES: dict[Purpose, Consequence] = {
    "attack": aim,
    "defence": ward_off,
    "resist": lessen,
    "meditation": regain,
    "project": progress,
    "brew": bottle,
}


def take_effect(
    state: State, who: Character, check: Check, successes: int, play: Play, *, secret: bool
) -> None:
    if then := CONSEQUENCES.get(check.purpose):
        then(state, KeptRoll(who, check, successes, secret), play)


def _rerolled(state: State, fact: Rerolled, event: Event) -> None:
    roll = _open(state, fact)
    if len(roll.outcomes) > 1:
        raise Misfit("One roll was rerolled on two devices. The first reroll stands.")
    if state.is_too_late(roll.check):
        raise Misfit("A reroll came after its blow had been dealt with. It costs no Soul.")
    outcomes = (*roll.outcomes, outcome_of(fact.result, fact.throws))
    store_roll(state, replace(roll, outcomes=outcomes, last=event.id))


def _kept(state: State, fact: Kept, event: Event) -> None:
    store_roll(state, replace(_open(state, fact), kept=fact.successes, last=event.id))


def _open(state: State, fact: Rerolled | Kept) -> Roll:
    roll = state.rolls.get(fact.roll)
    if roll is None or roll.kept is not None or roll.character != fact.character:
        raise Misfit(f"A roll of {state.face(fact.character).name}’s had been settled already.")
    return roll


def _tell_rerolled(state: State, fact: Rerolled) -> list[JournalLine]:
    line = aloud(state, fact, f"rerolls: {in_words(fact.result.successes)}")
    return [with_dice(line, outcome_of(fact.result, fact.throws))]


def _tell_kept(state: State, fact: Kept) -> list[JournalLine]:
    lines = [aloud(state, fact, f"keeps {in_words(fact.successes)}")]
    if (roll := state.rolls.get(fact.roll)) and roll.kept is None:
        lines += tell_verdict(state, replace(roll, kept=fact.successes))
    return lines


RULES: Rules = {
    Reroll: Rule(_reroll, own=True),
    Keep: Rule(_keep, own=True),
}

EFFECTS: Effects = {
    Rerolled: Effect(_rerolled, _tell_rerolled, own=True),
    Kept: Effect(_kept, _tell_kept, own=True),
}
