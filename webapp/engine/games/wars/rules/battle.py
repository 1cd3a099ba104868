"""Units, and the house rule that resolves a round of a mass battle."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.degrees import Degree, degree_of, succeeded
from webapp.engine.games.wars.facts.battle import (
    BattleEnded,
    BattleRoundEnded,
    Mustered,
    UnitChanged,
)
from webapp.engine.games.wars.matters import Natural
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.rules import rolling
from webapp.engine.games.wars.rules.casualties import (
    check_rout,
    inflict_casualties,
    morale_of,
    unit_at,
    why_wiped_out,
)
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.settings import Morale
from webapp.engine.games.wars.sheet import Side
from webapp.engine.games.wars.units import Muster, Quality, Soldiers, Unit
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Many, Name
from webapp.engine.table.dice import Amount
from webapp.engine.table.moves import Move
from webapp.engine.table.totals import Part, add_up

MOST_UNITS = 100


@dataclass(frozen=True)
class MusterUnit(Move):
    type = "muster"
    name: Name
    side: Side
    size: Soldiers = 100
    quality: Quality = 0
    morale: Morale | None = None  # With none, the game's setting.
    break_point: Morale | None = None


@dataclass(frozen=True)
class AdjustUnit(Move):
    type = "adjust_unit"
    unit: EventId
    size: Amount = 0
    morale: Amount = 0
    routed: bool | None = None


@dataclass(frozen=True)
class Disband(Move):
    type = "disband"
    unit: EventId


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


def _muster(scene: Scene, move: MusterUnit) -> None:
    if len(scene.state.units) >= MOST_UNITS:
        raise Refusal(f"A battle can have at most {MOST_UNITS} units.")
    usual, name = scene.state.settings.value, move.name.strip()
    morale = usual.morale if move.morale is None else move.morale
    breaks = usual.break_point if move.break_point is None else move.break_point
    if morale <= breaks:
        raise Refusal(f"Morale must start above the break point, which is {breaks}.")
    muster = Muster(name, move.side, move.size, move.quality, morale, breaks)
    scene.write(Mustered(muster, text=f"On the field: {name}."))


def _adjust(scene: Scene, move: AdjustUnit) -> None:
    unit = unit_at(scene.state, move.unit)
    lost = min(max(-move.size, -unit.lost), unit.size)
    routed = None if move.routed == scene.state.banners[move.unit].routed else move.routed
    morale = move.morale
    if routed is False:
        morale = _morale_to_rally(scene, replace(unit, lost=unit.lost + lost), morale)
    changes = [f"{what} {signed(by)}" for what, by in (("Size", -lost), ("Morale", morale)) if by]
    changes += [] if routed is None else ["routed" if routed else "rallied"]
    if not changes:
        raise Refusal("That would change nothing.")
    words = f"{unit.muster.name}: {', '.join(changes)}."
    scene.write(UnitChanged(move.unit, lost, morale, routed=routed, aside=words))
    if move.routed is None:
        check_rout(scene, move.unit)


def _morale_to_rally(scene: Scene, unit: Unit, given: int) -> int:
    """What the GM gave, or just enough to stand without a leader, who leaves with the round."""
    name, breaks = unit.muster.name, unit.muster.break_point
    morale = morale_of(scene.state, replace(unit, led=False)).value
    again = "It would rout again as the round ends."
    if not unit.size:
        scene.play.forbid(f"Size would be 0: {name} has no soldiers to rally. {again}")
    elif given and morale + given <= breaks:
        scene.play.forbid(
            f"Morale would be {morale + given}, and {name} routs at {breaks}. {again}"
        )
    return given or max(breaks + 1 - morale, 0)


def _disband(scene: Scene, move: Disband) -> None:
    words = f"Off the field: {unit_at(scene.state, move.unit).muster.name}."
    scene.write(UnitChanged(move.unit, disbanded=True, text=words))
    if not scene.state.units:
        scene.write(BattleEnded(text="The battle is over."))


def _resolve(scene: Scene, move: ResolveRound) -> None:
    state = scene.state
    if len({order.unit for order in move.orders}) < len(move.orders):
        raise Refusal("A unit attacks once in a round.")
    _check_settled(scene)
    degrees = [_attack(scene, order) for order in move.orders]
    for order, degree in zip(move.orders, degrees, strict=True):
        if succeeded(degree):
            inflict_casualties(scene, order.target, state.settings.value.casualties, degree)
    scene.write(BattleRoundEnded(text=f"Round {state.battle_round} of the battle ends."))
    for key in list(state.units):  # A leader's Morale has just run out.
        check_rout(scene, key)


def _check_settled(scene: Scene) -> None:
    for roll in scene.state.rolls.values():
        scene.object_to(f"Still to settle: {roll.label}." * roll.awaits_casualties)


def _attack(scene: Scene, order: Order) -> Degree:
    unit, target = unit_at(scene.state, order.unit), unit_at(scene.state, order.target)
    name = unit.muster.name
    if order.unit == order.target:
        raise Refusal("A unit cannot attack itself.")
    if scene.state.banners[order.unit].routed:
        scene.play.forbid(f"A routed unit does not attack: {name}.")
    if unit.muster.side == target.muster.side:
        scene.play.forbid(f"The target of {name}, {target.muster.name}, is on its own side.")
    scene.object_to(why_wiped_out(target))
    cup = scene.play.cup
    natural = order.natural or 0
    die = cup.typed_total(natural, name) if natural else rolling.d20(scene, name)
    attack = add_up("Attack", Part("d20", die.total), *unit.attack().parts)
    defence = target.defence(scene.state.settings.value)
    degree = degree_of(die.total, attack.value, defence.value)
    result = rolling.ATTACK_WORDS["failure" if degree == "critical failure" else degree]
    words = f"{name} against {target.muster.name} (house ruling): {result}."
    scene.write(
        UnitChanged(
            order.unit, commanded=False, text=words, totals=(attack,), hidden_totals=(defence,)
        )
    )
    return degree


def _end(scene: Scene, _move: EndBattle) -> None:
    if not scene.state.units:
        raise Refusal("There is no battle going on.")
    _check_settled(scene)
    scene.write(BattleEnded(text="The battle is over."))


RULES = {
    MusterUnit: rule(_muster),
    AdjustUnit: rule(_adjust),
    Disband: rule(_disband),
    ResolveRound: rule(_resolve),
    EndBattle: rule(_end),
}
