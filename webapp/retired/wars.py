"""Nephilim Wars' tables as release 0.1.0 divided them, and rolls that find their own outcome."""

from typing import Any

from webapp.engine.games.wars import checks
from webapp.engine.games.wars.answers import OUTCOMES
from webapp.engine.games.wars.ruleset import RULES
from webapp.engine.games.wars.scene import Scene
from webapp.engine.games.wars.state import Roll
from webapp.engine.table.dice import Throw
from webapp.engine.table.totals import Total

FACTS, MOVES = tuple(RULES.facts), RULES.moves


def _rules(types: str) -> dict[Any, Any]:
    return {move: rule for move, rule in MOVES.items() if move.type in types.split()}


BATTLE_RULES = _rules("muster adjust_unit disband resolve_round end_battle")
BEINGS_RULES = _rules("set_aura offer_bargain possess")
BLOWS_RULES = _rules("hurt roll_damage react apply_damage")
CHECKS_RULES = _rules("check answer_roll answer_check rule_on_roll")
HEALTH_RULES = _rules("adjust set_health")
POINTS_RULES = _rules("award atone")
PROMPTS_RULES = _rules("answer_prompt pass_sentence confirm_fracture dismiss")
ROSTER_RULES = _rules("enlist edit_sheet assign retire edit_settings")
TURNS_RULES = _rules("roll_initiative reorder withdraw next_turn end_fight pass_days")


def throw(scene: Scene, roll: Roll, *against: Total, die: Throw | None = None) -> None:
    checks.throw(scene, roll, OUTCOMES[roll.purpose], *against, die=die)


def present(scene: Scene, roll: Roll, *against: Total, final: bool = False) -> None:
    checks.present(scene, roll, OUTCOMES[roll.purpose], *against, final=final)


def finish(scene: Scene, roll: Roll) -> None:
    checks.finish(scene, roll, OUTCOMES[roll.purpose])


def conclude(scene: Scene, roll: Roll) -> None:
    if roll.degree:
        OUTCOMES[roll.purpose](scene, roll, roll.degree)
