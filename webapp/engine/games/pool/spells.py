"""Spells and Techniques (rules 21, 24, 36 and 42)."""

from dataclasses import dataclass

from webapp.engine.games.pool.actions.costs import FREE, Cost, action, too_late_to_declare
from webapp.engine.games.pool.actions.declaring import Declared
from webapp.engine.games.pool.actions.running import Acted
from webapp.engine.games.pool.character import Character
from webapp.engine.games.pool.dice_pools.plans import Plan, dice_for, plan
from webapp.engine.games.pool.dice_pools.rolling import Rolling, roll, rolling
from webapp.engine.games.pool.resources import Counted, change, shortfall
from webapp.engine.games.pool.settings import POWERED_BY, Power
from webapp.engine.games.pool.state import Effects, Rules, State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Name
from webapp.engine.table.play import Play
from webapp.engine.table.totals import Part


@dataclass(frozen=True)
class Activate(Rolling):
    type = "activate"
    power: Name


def costs_of(power: Power) -> dict[Counted, int]:
    costs: dict[Counted, int] = {"soul": power.soul}
    if power.kind in POWERED_BY:
        costs[POWERED_BY[power.kind]] = power.cost
    return {what: cost for what, cost in costs.items() if cost}


def _power(state: State, move: Activate) -> tuple[Character, Power]:
    who = state.character(move.character)
    for power in state.powers_of(who):
        if power.name == move.power:
            return who, power
    raise Refusal(f"{who.name} has no Spell or Technique called “{move.power}”.")


def _time_taken(state: State, who: Character, power: Power) -> Cost:
    if power.extra_actions:  # Declared before the Action, so it does not take it.
        return Cost(objection=too_late_to_declare(state, who))
    return FREE if power.reflexive and not who.dead else action(state, who)


def _shortfalls(who: Character, power: Power) -> list[str]:
    lacking = (shortfall(who, what, cost) for what, cost in costs_of(power).items())
    return list(filter(None, lacking))


def _plan(state: State, move: Activate) -> Plan:
    who, power = _power(state, move)
    if power.talent is None:
        raise Refusal(f"{power.name} takes no roll.")
    return plan(
        state,
        who,
        "task",
        f"uses {power.name}",
        dice_for(who, power.talent, power.skill),
        Part(power.name, power.difficulty),
        cost=_time_taken(state, who, power),
        objections=_shortfalls(who, power),
    )


def _activate(state: State, move: Activate, play: Play) -> None:
    who, power = _power(state, move)
    if power.talent:
        roll(state, _plan(state, move), move, play, soul_spent=power.soul)
    else:
        for lacking in _shortfalls(who, power):
            play.forbid(lacking)
        price = _time_taken(state, who, power).paid(play)
        play.write(Acted(who.id, f"uses {power.name}", price))
    for what, cost in costs_of(power).items():
        change(who, what, -cost, power.name, play)
    if power.extra_actions and who.id in state.fighters:
        play.write(Declared(who.id, power.extra_actions, 0))


RULES: Rules = {
    Activate: rolling(_plan, _activate),
}

EFFECTS: Effects = {}
