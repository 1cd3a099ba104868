"""One Action a turn, the free Dodge, and the next turn's Action (rules 39, 42 to 44, 47, 48)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from webapp.engine.games.pool.character import Character
from webapp.engine.games.pool.resources import change_points
from webapp.engine.games.pool.state import Fighter, State, update
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.table.play import Play

Price = Literal["nothing", "action", "split", "free_dodge", "next_action"]

PRICES: dict[Price, str] = {
    "nothing": "",
    "action": "the Action",
    "split": "one part of the split Action",
    "free_dodge": "the free Dodge",
    "next_action": "next turn’s Action",
}


@dataclass(frozen=True)
class Cost:
    price: Price = "nothing"
    objection: str | None = None

    def paid(self, play: Play) -> Price:
        if self.objection:
            play.forbid(self.objection)
        return self.price


FREE = Cost()


def out_of_turn(state: State, who: Character) -> str | None:
    if state.order.current == who.id:
        return None
    if state.order.current is None:
        return "No turn has begun yet."
    return f"It is {state.face(state.order.current).name}’s turn, not {who.name}’s."


def action(state: State, who: Character, *, attack: bool = False) -> Cost:
    fighter = state.fighters.get(who.id)
    if who.dead:
        return Cost(objection=f"{who.name} is dead.")
    if fighter is None or state.order.current is None:
        return FREE
    if objection := out_of_turn(state, who):
        return Cost(objection=objection)
    left = fighter.actions + fighter.split_rolls
    if not left:
        debt = ": it went on a Dodge or Parry" if fighter.repaid and not fighter.acted else ""
        return Cost(objection=f"{who.name} has no Action left{debt}.")
    if left == 1 and fighter.yards and not (attack or fighter.attacked):
        objection = f"{who.name} moved as part of an attack, so this Action must be the attack."
    return Cost("split" if fighter.split_rolls else "action", objection)


def defence(state: State, who: Character, *, parry: bool) -> Cost:
    """The free Dodge if it can be used, or else next turn's Action (A29, A30)."""
    if parry and not (who.sheet.off_hand or state.weapons_of(who)):
        return Cost(objection=f"{who.name} has nothing to parry with.")
    fighter = state.fighters.get(who.id)
    if fighter is None:
        return FREE
    if fighter.free_dodge and (who.sheet.off_hand or not parry):
        return Cost("free_dodge")
    if not fighter.owes_action:
        return Cost("next_action")
    free = "has no off-hand item" if fighter.free_dodge else "has used the free Dodge"
    return Cost(objection=f"{who.name} {free}, and already owes next turn’s Action.")


def too_late_to_declare(state: State, who: Character) -> str | None:
    if who.id not in state.fighters:
        return f"{who.name} is not in a fight."
    late = "Extra Actions and splits are declared at the start of the turn, before acting."
    return out_of_turn(state, who) or (late if state.fighters[who.id].acted else None)


def busy(state: State, who: Character) -> str | None:
    return f"{who.name} has no time for that in a fight." if who.id in state.fighters else None


def fighter_of(state: State, character: str) -> tuple[Character, Fighter]:
    who = state.character(character)
    if character not in state.fighters:
        raise Refusal(f"{who.name} is not in a fight.")
    return who, state.fighters[character]


def in_fight(state: State) -> tuple[str, ...]:
    return (state.fight,) if state.fight else ()


def fighting(state: State, character: str) -> Fighter:
    if character not in state.fighters:
        raise Misfit(f"{state.face(character).name} acted in a fight without being in it.")
    return state.fighters[character]


def change_fighter(
    state: State, who: str, secret: bool, changed: Callable[[Fighter], Fighter]
) -> None:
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
    price: Price,
    *,
    attack: bool = False,
    about: str = "",
    secret: bool = False,
) -> None:
    def having_paid(fighter: Fighter) -> Fighter:
        done = {"acted": True, "attacked": fighter.attacked or attack}
        paid: dict[Price, dict[str, Any]] = {
            "nothing": {},
            "action": {"actions": max(fighter.actions - 1, 0), **done},
            "split": {"split_rolls": max(fighter.split_rolls - 1, 0), **done},
            "free_dodge": {"free_dodge": False, "dodged": about},
            "next_action": {"owes_action": True, "owed_for": about},
        }
        return replace(fighter, **paid[price])

    change_fighter(state, character, secret, having_paid)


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
