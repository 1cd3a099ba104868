"""Desperation Actions, which open at half HP: Corrupted Surge and Righteous Stand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from webapp.engine.games.wars.action_economy import Acted, act, why_no_action
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.conditions import inflict, lift
from webapp.engine.games.wars.dying import grant_temporary, heal
from webapp.engine.games.wars.lore import SHADOW_SPEED, STEADFAST, kind_of
from webapp.engine.games.wars.offers import Offer, command_of, throwing
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.soul_economy import points
from webapp.engine.games.wars.soul_economy.points import RIGHTEOUS_STAND
from webapp.engine.games.wars.state import State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Label
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.totals import Part, add_up

SURGE, SURGE_CP, STAND_DICE = "Corrupted Surge", 2, "1d8"


@dataclass(frozen=True)
class Surge(CharacterMove):
    type = "surge"
    benefit: Literal["strike", "vitality", "speed"] = "strike"


@dataclass(frozen=True)
class Stand(CharacterMove):
    type = "stand"
    benefit: Literal["heal", "cleanse", "shield"] = "heal"
    condition: Label = ""  # The one to cleanse.


def cleansable(actor: Actor) -> list[str]:
    return [one.name for one in actor.figure.conditions if kind_of(one.name).harmful]


def why_not(actor: Actor, label: str) -> str:
    if not actor.is_desperate:
        return f"{label} opens at half HP or less."
    if label in actor.figure.spent.desperations:
        return f"{actor.name} has used {label} this turn."
    return ""


def _begin(scene: Scene, actor: Actor, label: str, *, extra_strike: bool = False) -> None:
    scene.object_to(why_not(actor, label))
    deed = Acted(actor.id, 1, desperation=label, text=f"{actor.name} makes a {label}.")
    act(scene, replace(deed, extra_strike=True) if extra_strike else deed)


def _surge(scene: Scene, move: Surge) -> None:
    actor = scene.actor(move.character)
    every = actor.settings.all_three_benefits
    _begin(scene, actor, SURGE, extra_strike=every or move.benefit == "strike")
    points.change_soul(scene, actor.id, SURGE, cp=SURGE_CP)
    if every or move.benefit == "vitality":
        grant_temporary(scene, actor.id, 2 * actor.sheet.level)
    if every or move.benefit == "speed":
        inflict(scene, actor.id, SHADOW_SPEED)


def _stand(scene: Scene, move: Stand) -> None:
    actor = scene.actor(move.character)
    every = actor.settings.all_three_benefits
    cleanses = bool(move.condition) if every else move.benefit == "cleanse"
    if cleanses and move.condition not in cleansable(actor):
        raise Refusal(f"Choose a harmful condition that {actor.name} has.")
    _begin(scene, actor, RIGHTEOUS_STAND.label)
    points.pay(scene, actor.id, RIGHTEOUS_STAND)
    if every or move.benefit == "heal":
        rolled = Part(STAND_DICE, scene.throw(STAND_DICE, RIGHTEOUS_STAND.label))
        healing = add_up("Healing", rolled, Part("Wisdom", actor.ability("wisdom").amount))
        heal(scene, actor.id, healing.value, healing)
    if cleanses:
        lift(scene, actor.id, move.condition)
    if every or move.benefit == "shield":
        inflict(scene, actor.id, STEADFAST)


def desperate_offers(state: State, actor: Actor) -> Iterator[Offer]:
    who, every = actor.id, actor.settings.all_three_benefits
    timing = why_no_action(state, actor, 1)
    warning = points.consequences(actor, cp=SURGE_CP)
    barred = why_not(actor, SURGE) or timing
    surges = {
        "Extra Strike": Surge(who, "strike"),
        f"{2 * actor.sheet.level} temporary HP": Surge(who, "vitality"),
        "Shadow Speed": Surge(who, "speed"),
    }
    for benefit, surge in ({"all three": Surge(who)} if every else surges).items():
        label, note = f"Surge: {benefit}", f"Gain {SURGE_CP} CP."
        yield Offer(label, command_of(surge), note, 1, barred, warning)

    stands = {"heal and +2 AC" if every else "heal": Stand(who, "heal")}
    stands |= {} if every else {"+2 AC": Stand(who, "shield")}
    for name in cleansable(actor):
        benefit = f"heal, +2 AC and end {name}" if every else f"end {name}"
        stands[benefit] = Stand(who, "cleanse", name)
    barred = why_not(actor, RIGHTEOUS_STAND.label) or timing
    for benefit, stand in stands.items():
        offer = points.spending(
            actor, RIGHTEOUS_STAND, stand, f"Spend {RIGHTEOUS_STAND.rp} RP.", cost=1
        )
        dice = throwing(STAND_DICE) if every or stand.benefit == "heal" else None
        yield replace(offer, label=f"Stand: {benefit}", barred=barred or offer.barred, dice=dice)


RULES = {Surge: rule(_surge, own=True), Stand: rule(_stand, own=True)}
EFFECTS = effects_of()
