"""Spells and Techniques (rules 21, 24, 36 and 42)."""

from webapp.engine.games.pool import facts
from webapp.engine.games.pool.moves.downtime import Counted
from webapp.engine.games.pool.moves.rolls import Activate
from webapp.engine.games.pool.rules import actions, points
from webapp.engine.games.pool.rules.plans import Plan, dice_for, plan
from webapp.engine.games.pool.rules.rolling import Rules, roll, rolling
from webapp.engine.games.pool.settings import POWERED_BY, Power
from webapp.engine.games.pool.state import Character, State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.play import Play
from webapp.engine.table.totals import Part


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


def _time_taken(state: State, who: Character, power: Power) -> actions.Cost:
    if power.extra_actions:  # Declared before the Action, so it does not take it.
        return actions.Cost(objection=actions.too_late_to_declare(state, who))
    return actions.FREE if power.reflexive and not who.dead else actions.action(state, who)


def _shortfalls(who: Character, power: Power) -> list[str]:
    lacking = (points.shortfall(who, what, cost) for what, cost in costs_of(power).items())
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
        play.write(facts.Acted(who.id, f"uses {power.name}", price))
    for what, cost in costs_of(power).items():
        points.change(who, what, -cost, power.name, play)
    if power.extra_actions and who.id in state.fighters:
        play.write(facts.Declared(who.id, power.extra_actions, 0))


RULES: Rules = {Activate: rolling(_plan, _activate)}
