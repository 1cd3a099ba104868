"""Meditating for an hour to regain Arcanum, Divinity or Primal (rules 26 and 27)."""

from dataclasses import dataclass

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.actions.costs import busy
from webapp.engine.games.pool.dice_pools.plans import KeptRoll, Plan, dice_for, plan
from webapp.engine.games.pool.dice_pools.rolling import Rolling, rolling
from webapp.engine.games.pool.lore import Magic
from webapp.engine.games.pool.resources import change
from webapp.engine.games.pool.state import Effects, Rules, State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.play import Play
from webapp.engine.table.totals import Part


@dataclass(frozen=True)
class Meditate(Rolling):
    type = "meditate"
    resource: Magic
    patron_site: bool = False


def _plan_meditation(state: State, move: Meditate) -> Plan:
    who, name = state.character(move.character), move.resource.title()
    difficulty = [Part("Meditation", lore.USUAL_DIFFICULTY)]
    if move.patron_site:
        if move.resource != "divinity":
            raise Refusal("A patron’s site helps only with Divinity.")
        difficulty.append(Part("The patron’s site", -lore.PATRON_DISCOUNT))
    return plan(
        state,
        who,
        "meditation",
        f"meditates on {name} for an hour",
        dice_for(who, move.resource),
        *difficulty,
        about=move.resource,
        objections=[busy(state, who)],
        then=regain,
    )


def regain(_state: State, kept: KeptRoll, play: Play) -> None:
    if kept.successes and (resource := kept.check.about) in lore.MAGICS:
        change(kept.who, resource, kept.successes, "meditation", play, secret=kept.secret)


RULES: Rules = {
    Meditate: rolling(_plan_meditation),
}

EFFECTS: Effects = {}
