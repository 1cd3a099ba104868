"""Losses in a mass battle, and the rout that they bring."""

from webapp.engine.games.wars.degrees import Degree
from webapp.engine.games.wars.facts.battle import UnitChanged
from webapp.engine.games.wars.scene import Scene
from webapp.engine.games.wars.state import State
from webapp.engine.games.wars.units import Unit
from webapp.engine.records.errors import Refusal
from webapp.engine.table.totals import Part, Total, add_up


def unit_at(state: State, key: str) -> Unit:
    if key not in state.units:
        raise Refusal("There is no such unit on the field.")
    return state.units[key]


def morale_of(state: State, unit: Unit) -> Total:
    return unit.morale(state.settings.value, prayed=unit.muster.side in state.prayed)


def why_wiped_out(target: Unit) -> str:
    return f"The target, {target.muster.name}, has no soldiers left." * (not target.size)


def inflict_casualties(scene: Scene, key: str, dice: str, degree: Degree) -> None:
    unit, rolled = unit_at(scene.state, key), max(scene.throw(dice, "Casualties"), 0)
    doubled = [Part("Critical × 2", rolled)] if degree == "critical success" else []
    total = add_up("Casualties", Part(dice, rolled), *doubled)
    lost = min(total.value, unit.size)
    words = f"{unit.muster.name}: {lost} soldiers fall."
    scene.write(UnitChanged(key, lost, text=words, totals=(total,)))
    check_rout(scene, key)


def check_rout(scene: Scene, key: str) -> None:
    unit = unit_at(scene.state, key)
    morale = morale_of(scene.state, unit)
    broken = unit.size == 0 or morale.value <= unit.muster.break_point
    if broken and not scene.state.banners[key].routed:
        words = f"{unit.muster.name}: {'routed' if unit.size else 'wiped out'}."
        scene.write(UnitChanged(key, routed=True, text=words, totals=(morale,)))
