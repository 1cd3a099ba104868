"""What something costs in a fight (rules 36 to 39 and 42 to 48). Outside one, all is free."""

from dataclasses import dataclass

from webapp.engine.games.pool.facts import Price
from webapp.engine.games.pool.state import Character, State
from webapp.engine.table.play import Play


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
