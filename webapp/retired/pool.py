"""The pool game's tables as release 0.1.0 divided them, and rolls whose plans have no `then`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from webapp.engine.games.pool import meditation, potions, resources, soul
from webapp.engine.games.pool.actions import declaring, running
from webapp.engine.games.pool.cast import characters, settings
from webapp.engine.games.pool.combat import attacks, resist, rounds
from webapp.engine.games.pool.dice_pools import extended
from webapp.engine.games.pool.dice_pools import rolling as rolls
from webapp.engine.games.pool.dice_pools.plans import Plan
from webapp.engine.games.pool.experience import awards, costs
from webapp.engine.games.pool.ruleset import CHAPTERS
from webapp.engine.games.pool.state import State
from webapp.engine.play.chapters import effects_in, rules_in
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule

CAST_RULES = rules_in((settings, characters))
ROLLING_RULES = rules_in((rolls, soul))
FIGHT_RULES = rules_in((rounds, declaring, running))
BLOWS_RULES = rules_in((attacks, resist))
DOWNTIME_RULES = rules_in((resources, meditation, extended, potions))
EXPERIENCE_RULES = rules_in((awards, costs))
EFFECTS = effects_in(CHAPTERS)
CAST_EFFECTS = effects_in((settings, characters, resources))
ROLLS_EFFECTS = effects_in((rolls, soul))
FIGHT_EFFECTS = effects_in((rounds, declaring, running))
BLOWS_EFFECTS = effects_in((attacks, resist))
DOWNTIME_EFFECTS = effects_in((extended, potions))
EXPERIENCE_EFFECTS = effects_in((awards, costs))


def rolling(
    planner: Callable[[State, Any], Plan], decide: Callable[[State, Any, Play], None] | None = None
) -> Rule[State]:
    return rolls.rolling(lambda state, move: _by_purpose(planner(state, move)), decide)


def roll(
    state: State, planned: Plan, move: rolls.Rolling, play: Play, *, soul_spent: int = 0
) -> None:
    rolls.roll(state, _by_purpose(planned), move, play, soul_spent=soul_spent)


def _by_purpose(planned: Plan) -> Plan:
    return replace(planned, then=soul.CONSEQUENCES.get(planned.check.purpose))
