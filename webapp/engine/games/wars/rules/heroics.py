"""The four things that a character can do in a mass battle."""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars import weapons
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import PRAYER
from webapp.engine.games.wars.facts.battle import Prayed, UnitChanged
from webapp.engine.games.wars.facts.person import Acted
from webapp.engine.games.wars.matters import Roll
from webapp.engine.games.wars.rules import economy, points, rolling
from webapp.engine.games.wars.rules.casualties import unit_at, why_wiped_out
from webapp.engine.games.wars.rules.strikes import weapon_named
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.state import State
from webapp.engine.games.wars.units import Unit
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Label
from webapp.engine.table.moves import CharacterMove

FeatName = Literal["lead", "charge", "command", "pray"]
COMMAND_DC = 15


@dataclass(frozen=True)
class Feat:
    label: str
    cost: int
    note: str
    unit: Literal["own", "enemy", "none"]
    rolled: bool = False


FEATS: dict[FeatName, Feat] = {
    "lead": Feat("Lead from Front", 2, "+2 attack and +3 Morale, for a round.", "own"),
    "charge": Feat("Heroic Charge", 3, "An attack roll, for 2d10 casualties.", "enemy", True),
    "command": Feat("Tactical Command", 2, "Intelligence, for +2 on its next roll.", "own", True),
    "pray": Feat(PRAYER.label, 2, "+2 Morale to the army, for the battle.", "none"),
}


@dataclass(frozen=True)
class Heroic(CharacterMove):
    type = "heroic"
    feat: FeatName
    unit: EventId | None = None
    weapon: Label = ""  # For a charge.


def why_no_prayer(state: State, actor: Actor) -> str:
    again = "The army has had its Prayer for this battle." * (actor.figure.side in state.prayed)
    return again or points.why_unaffordable(actor, PRAYER)


def _checked(scene: Scene, move: Heroic) -> tuple[Actor, Feat, str]:
    actor, feat = scene.actor(move.character), FEATS[move.feat]
    if not scene.state.banners:
        raise Refusal("There is no battle going on.")
    if feat.unit == "none":
        scene.object_to(why_no_prayer(scene.state, actor))
        return actor, feat, f"{actor.name}: {feat.label}."
    banner = scene.state.banners.get(move.unit or "")
    if banner is None:
        raise Refusal(f"{feat.label} needs a unit.")
    if (banner.side == actor.figure.side) != (feat.unit == "own"):
        whose = "one’s own" if feat.unit == "own" else "an enemy"
        scene.play.forbid(f"{feat.label} is for {whose} unit.")
    if move.feat == "charge":
        scene.object_to(weapons.unusable(actor, weapon_named(actor, move.weapon)))
    elif banner.routed:
        scene.play.forbid(f"The unit, {banner.name}, is routed.")
    if unit := scene.state.units.get(move.unit or ""):  # A phone holds only its own army.
        scene.object_to(_why_in_vain(move.feat, unit))
    return actor, feat, f"{actor.name}: {feat.label}, {banner.name}."


def _why_in_vain(feat: FeatName, unit: Unit) -> str:
    if feat == "command" and unit.commanded:
        return f"The unit, {unit.muster.name}, has its +2 already."
    return why_wiped_out(unit) if feat == "charge" else ""


def _heroic(scene: Scene, move: Heroic) -> None:
    actor, feat, words = _checked(scene, move)
    economy.act(scene, Acted(actor.id, feat.cost, text=words), in_battle=True)
    key = move.unit or ""
    match move.feat:
        case "lead":
            if unit_at(scene.state, key).led:
                scene.play.warn("That unit is being led already. A second leader adds nothing.")
            scene.write(UnitChanged(key, led=True))
        case "pray":
            points.change_soul(scene, actor.id, PRAYER.label, rp=-PRAYER.rp)
            scene.write(Prayed(actor.figure.side))
        case "command":
            roll = Roll("command", feat.label, actor.id, COMMAND_DC, "intelligence", other=key)
            rolling.throw(scene, roll)
        case "charge":
            defence = unit_at(scene.state, key).defence(actor.settings)
            bonus = weapons.attack_bonus(actor, weapon_named(actor, move.weapon))
            bonus = bonus or rolling.missing_bonus(scene, actor, "Attack")
            roll = Roll(
                "charge", feat.label, actor.id, defence.value, "attack", other=key, bonus=bonus
            )
            rolling.throw(scene, roll, defence)


def _ask(scene: Scene, move: Heroic) -> str:
    actor, feat, words = _checked(scene, move)
    economy.check_before_asking(scene, actor.id, feat.cost)
    if feat.rolled:
        rolling.d20(scene, feat.label)
    return words


RULES = {Heroic: rule(_heroic, intend=_ask)}
