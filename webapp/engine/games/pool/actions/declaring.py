"""Part One of a turn: declaring Extra Actions, and Splitting (rules 36 to 38)."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.actions.costs import (
    change_fighter,
    fighter_of,
    fighting,
    in_fight,
    too_late_to_declare,
)
from webapp.engine.games.pool.settings import FISTS, Difficulty, ExtraActions
from webapp.engine.games.pool.state import Effects, Fighter, Rules, State
from webapp.engine.games.pool.wording import aloud
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Whole
from webapp.engine.table.journal import JournalLine
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule

Splits = Annotated[int, Whole("The number of splits", 0, lore.HARDEST - lore.EASIEST)]


@dataclass(frozen=True)
class Declare(CharacterMove):
    type = "declare"
    extra_actions: ExtraActions = 0
    splits: Splits = 0
    difficulty: Difficulty | None = None  # Of the hardest roll to be split. None means an attack.


@dataclass(frozen=True)
class Declared(CharacterFact):
    type = "pool.declared"
    extra_actions: ExtraActions
    splits: Splits


def _declare(state: State, move: Declare, play: Play) -> None:
    who, fighter = fighter_of(state, move.character)
    if not (move.extra_actions or move.splits):
        raise Refusal("Declare an extra Action or a split.")
    if late := too_late_to_declare(state, who):
        play.forbid(late)
    if move.splits and not (fighter.actions or fighter.split_rolls or move.extra_actions):
        play.forbid(f"{who.name} has no Action to split.")
    base = move.difficulty or min(one.difficulty for one in (FISTS, *state.weapons_of(who)))
    if base + move.splits > lore.HARDEST:
        play.forbid(
            f"Splits: {move.splits} would take {'a roll' if move.difficulty else 'an attack'} from "
            f"difficulty {base} to {base + move.splits}, and the hardest is {lore.HARDEST}."
        )
    play.write(Declared(who.id, move.extra_actions, move.splits), *in_fight(state))


def _declared(state: State, fact: Declared, _event: Event) -> None:
    def having_declared(fighter: Fighter) -> Fighter:
        actions = fighter.actions + fact.extra_actions
        if fact.splits:
            actions -= not fighter.split_rolls  # Splitting further takes no second Action.
            fighter = replace(fighter, splits=fact.splits, split_rolls=fact.splits + 1)
        return replace(fighter, actions=max(actions, 0))

    fighting(state, fact.character)
    change_fighter(state, fact.character, fact.secret, having_declared)


def _tell_declared(state: State, fact: Declared) -> list[JournalLine]:
    extra = f"gains {fact.extra_actions} extra Action{'s' * (fact.extra_actions > 1)}"
    split = f"splits the Action into {fact.splits + 1} rolls, at +{fact.splits} difficulty"
    said = [extra] * bool(fact.extra_actions) + [split] * bool(fact.splits)
    return [aloud(state, fact, " and ".join(said))]


RULES: Rules = {
    Declare: Rule(_declare, own=True),
}

EFFECTS: Effects = {
    Declared: Effect(_declared, _tell_declared, own=True),
}
