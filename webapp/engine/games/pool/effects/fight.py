"""The order of a fight, and what each fighter has left."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from webapp.engine.games.pool import facts
from webapp.engine.games.pool.effects.common import Effects, aloud, change_points, update
from webapp.engine.games.pool.state import Fighter, Roll, State
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit
from webapp.engine.table.journal import EVERYONE, JournalLine
from webapp.engine.table.order import TurnOrder
from webapp.engine.table.rules import Effect

PRICES: dict[facts.Price, str] = {
    "nothing": "",
    "action": "the Action",
    "split": "one part of the split Action",
    "free_dodge": "the free Dodge",
    "next_action": "next turn’s Action",
}


def _change(state: State, who: str, secret: bool, changed: Callable[[Fighter], Fighter]) -> None:
    """A phone's event may arrive when the fight is over, and then there is nothing to change."""
    if fighter := state.fighters.get(who):
        state.fighters[who] = changed(fighter)
        if secret:
            state.masks.setdefault(who, fighter)
        elif mask := state.masks.get(who):
            state.masks[who] = changed(mask)


def pay(
    state: State,
    character: str,
    price: facts.Price,
    *,
    attack: bool = False,
    about: str = "",
    secret: bool = False,
) -> None:
    def having_paid(fighter: Fighter) -> Fighter:
        done = {"acted": True, "attacked": fighter.attacked or attack}
        paid: dict[facts.Price, dict[str, Any]] = {
            "nothing": {},
            "action": {"actions": max(fighter.actions - 1, 0), **done},
            "split": {"split_rolls": max(fighter.split_rolls - 1, 0), **done},
            "free_dodge": {"free_dodge": False, "dodged": about},
            "next_action": {"owes_action": True, "owed_for": about},
        }
        return replace(fighter, **paid[price])

    _change(state, character, secret, having_paid)


def refund(state: State, character: str, blow: str, event: Event | None = None) -> None:
    """Give back what a defence cost, since the blow was settled without it."""
    for fighters in (state.fighters, state.masks):
        if (fighter := fighters.get(character)) and fighter.dodged == blow:
            fighters[character] = replace(fighter, free_dodge=True, dodged="")
        if (fighter := fighters.get(character)) and fighter.owed_for == blow:
            fighters[character] = replace(fighter, owes_action=False, owed_for="")
    if event and (held := state.characters.get(character)) and held.rerolled_against == blow:
        update(state, character, rerolled_against="")
        change_points(state, character, "soul", 1, held.seen("soul"), event)


def rank(state: State, roll: Roll) -> None:
    """Move a fighter to after all who rolled as well or better (A22)."""
    character, best = roll.character, max(outcome.successes for outcome in roll.outcomes)
    if fighter := state.fighters.get(character):
        fighter = replace(
            fighter,
            initiative=best if roll.kept is None else roll.kept,
            initiative_dice=roll.check.pool.value,
            initiative_secret=roll.secret,
        )
        if fighter != state.fighters[character]:
            state.fighters[character] = fighter
            others = [state.fighters[one] for one in state.order.lineup if one != character]
            worse = (index for index, other in enumerate(others) if other.rank < fighter.rank)
            state.order = state.order.placed(character, next(worse, len(others)))


def leave(state: State, character: str) -> None:
    state.fighters.pop(character, None)
    state.masks.pop(character, None)
    state.order = state.order.without(character)
    if not state.fighters:
        _clear(state)


def _fighter(state: State, character: str) -> Fighter:
    if character not in state.fighters:
        raise Misfit(f"{state.face(character).name} acted in a fight without being in it.")
    return state.fighters[character]


def _join(state: State, fact: facts.FightJoined, event: Event) -> None:
    state.fight = state.fight or event.id
    for character in fact.characters:
        if character in state.characters and character not in state.fighters:
            state.order = state.order.placed(character, len(state.fighters))
            state.fighters[character] = Fighter()


def _reorder(state: State, fact: facts.Reordered, _event: Event) -> None:
    _fighter(state, fact.character)
    state.order = state.order.placed(fact.character, fact.place)


def _begin_turn(state: State, fact: facts.TurnBegan, _event: Event) -> None:
    before = _fighter(state, fact.character)
    state.order = replace(state.order, current=fact.character, round=fact.round)
    state.fighters[fact.character] = Fighter(
        before.initiative,
        before.initiative_dice,
        before.initiative_secret,
        repaid=fact.repaid,
        actions=int(not fact.repaid),
    )
    state.masks.pop(fact.character, None)
    _close_initiative(state)


def _clear(state: State) -> None:
    state.fight, state.order, state.fighters, state.masks = None, TurnOrder(), {}, {}
    _close_initiative(state)


def _close_initiative(state: State) -> None:
    state.rolls = {
        key: one for key, one in state.rolls.items() if one.check.purpose != "initiative"
    }


def _declare(state: State, fact: facts.Declared, _event: Event) -> None:
    def having_declared(fighter: Fighter) -> Fighter:
        actions = fighter.actions + fact.extra_actions
        if fact.splits:
            actions -= not fighter.split_rolls  # Splitting further takes no second Action.
            fighter = replace(fighter, splits=fact.splits, split_rolls=fact.splits + 1)
        return replace(fighter, actions=max(actions, 0))

    _fighter(state, fact.character)
    _change(state, fact.character, fact.secret, having_declared)


def _act(state: State, fact: facts.Acted, _event: Event) -> None:
    pay(state, fact.character, fact.price, secret=fact.secret)
    _change(
        state,
        fact.character,
        fact.secret,
        lambda f: replace(f, yards=f.yards + fact.yards, ran=f.ran + fact.ran),
    )


def _tell_joined(state: State, fact: facts.FightJoined) -> list[JournalLine]:
    names = ", ".join(state.face(character).name for character in fact.characters)
    return [JournalLine(f"Into the fight: {names}.", EVERYONE)]


def _tell_turn(state: State, fact: facts.TurnBegan) -> list[JournalLine]:
    debt = " The Action is already spent on a defence." if fact.repaid else ""
    return [
        JournalLine(
            f"Round {fact.round}: {state.face(fact.character).name}’s turn.{debt}", EVERYONE
        )
    ]


def _tell_declared(state: State, fact: facts.Declared) -> list[JournalLine]:
    extra = f"gains {fact.extra_actions} extra Action{'s' * (fact.extra_actions > 1)}"
    split = f"splits the Action into {fact.splits + 1} rolls, at +{fact.splits} difficulty"
    said = [extra] * bool(fact.extra_actions) + [split] * bool(fact.splits)
    return [aloud(state, fact, " and ".join(said))]


EFFECTS: Effects = {
    facts.FightJoined: Effect(_join, _tell_joined),
    facts.Reordered: Effect(
        _reorder, lambda state, fact: [aloud(state, fact, f"moves to place {fact.place + 1}")]
    ),
    facts.TurnBegan: Effect(_begin_turn, _tell_turn),
    facts.FightLeft: Effect(
        lambda state, fact, _: leave(state, fact.character),
        lambda state, fact: [aloud(state, fact, "leaves the fight")],
    ),
    facts.FightEnded: Effect(
        lambda state, *_: _clear(state), lambda *_: [JournalLine("The fight is over.", EVERYONE)]
    ),
    facts.Declared: Effect(_declare, _tell_declared, own=True),
    facts.Acted: Effect(_act, lambda state, fact: [aloud(state, fact, fact.deed)], own=True),
}
