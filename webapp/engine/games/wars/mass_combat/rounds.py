"""The house rule that resolves a round of mass combat."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.checks import ATTACK_WORDS, d20
from webapp.engine.games.wars.degrees import Degree, degree_of, succeeded
from webapp.engine.games.wars.mass_combat import units
from webapp.engine.games.wars.mass_combat.units import MOST_UNITS, UnitChanged
from webapp.engine.games.wars.scene import Scene, WarsFact, effects_of, rule
from webapp.engine.games.wars.state import Natural, State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Many
from webapp.engine.table.moves import Move
from webapp.engine.table.totals import Part, add_up


@dataclass(frozen=True)
class Order:
    unit: EventId
    target: EventId
    natural: Natural | None = None  # A real d20.


@dataclass(frozen=True)
class ResolveRound(Move):
    """Every attack is rolled before any loss counts. Typed faces are for the casualties."""

    type = "resolve_round"
    orders: Annotated[tuple[Order, ...], Many("orders", MOST_UNITS)] = ()


@dataclass(frozen=True)
class EndBattle(Move):
    type = "end_battle"


@dataclass(frozen=True)
class BattleRoundEnded(WarsFact):
    type = "wars.battle_round_ended"

    def land(self, state: State, _event: str) -> None:
        state.battle_round += 1
        state.units = {key: replace(unit, led=False) for key, unit in state.units.items()}
        state.renew_actions()


def _resolve(scene: Scene, move: ResolveRound) -> None:
    state = scene.state
    if len({order.unit for order in move.orders}) < len(move.orders):
        raise Refusal("A unit attacks once in a round.")
    _check_settled(scene)
    degrees = [_attack(scene, order) for order in move.orders]
    for order, degree in zip(move.orders, degrees, strict=True):
        if succeeded(degree):
            units.inflict_casualties(scene, order.target, state.settings.value.casualties, degree)
    scene.write(BattleRoundEnded(text=f"Round {state.battle_round} of the battle ends."))
    for key in list(state.units):  # A leader's Morale has just run out.
        units.check_rout(scene, key)


def _check_settled(scene: Scene) -> None:
    for roll in scene.state.rolls.values():
        scene.object_to(f"Still to settle: {roll.label}." * roll.awaits_casualties)


def _attack(scene: Scene, order: Order) -> Degree:
    unit, target = units.unit_at(scene.state, order.unit), units.unit_at(scene.state, order.target)
    name = unit.muster.name
    if order.unit == order.target:
        raise Refusal("A unit cannot attack itself.")
    if scene.state.banners[order.unit].routed:
        scene.play.forbid(f"A routed unit does not attack: {name}.")
    if unit.muster.side == target.muster.side:
        scene.play.forbid(f"The target of {name}, {target.muster.name}, is on its own side.")
    scene.object_to(units.why_wiped_out(target))
    die = d20(scene, name, order.natural)
    attack = add_up("Attack", Part("d20", die.total), *unit.attack().parts)
    defence = target.defence(scene.state.settings.value)
    degree = degree_of(die.total, attack.value, defence.value)
    result = ATTACK_WORDS["failure" if degree == "critical failure" else degree]
    words = f"{name} against {target.muster.name} (house ruling): {result}."
    spent = UnitChanged(order.unit, commanded=False, text=words)
    scene.write(replace(spent, totals=(attack,), hidden_totals=(defence,)))
    return degree


def _end(scene: Scene, _move: EndBattle) -> None:
    if not scene.state.units:
        raise Refusal("There is no battle going on.")
    _check_settled(scene)
    units.end_battle(scene)


RULES = {ResolveRound: rule(_resolve), EndBattle: rule(_end)}
EFFECTS = effects_of(BattleRoundEnded)
