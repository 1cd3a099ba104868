"""Spiritual Integrity: SI lost and regained, and the Spiritual Crisis at 0.

Max SI is in `actor`, and whom an angel can harm in `damage.toll`.
"""

from dataclasses import dataclass

from webapp.engine.games.wars.conditions import expire, inflict
from webapp.engine.games.wars.dying import VitalsChanged
from webapp.engine.games.wars.lore import EXPOSED, FORSAKEN
from webapp.engine.games.wars.matters import Noted, PromptRaised, close_prompt, open_prompt
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.state import Prompt
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import Move
from webapp.engine.table.totals import Total


@dataclass(frozen=True)
class Crisis:
    up_to: int  # The highest face of the d10 that brings it.
    text: str
    condition: str = ""
    cp_dice: str = ""
    max_hp: int = 0


CRISES = (
    Crisis(2, "despair: −2 to saves", "Despair"),
    Crisis(4, "an open door: possession is 2 harder to resist", EXPOSED),
    Crisis(6, "forsaken: no RP for a week", FORSAKEN),
    Crisis(8, "a tide of corruption: 1d6 CP", cp_dice="1d6"),
    Crisis(9, "a fracture: 10 maximum HP, for good", max_hp=10),
    Crisis(10, "a beacon: demons sense them from ten miles", "Sensed by demons"),
)


@dataclass(frozen=True)
class ConfirmFracture(Move):
    type = "confirm_fracture"
    matter: EventId


def shake(scene: Scene, who: str, amount: int, *working: Total) -> None:
    actor = scene.actor(who)
    lost = amount if actor.si is None else min(amount, actor.si)
    left = "Their SI is missing." if actor.si is None else f"{actor.si - lost} left."
    words = f"{actor.name} loses {lost} SI. {left}"
    scene.write(VitalsChanged(who, si_lost=lost, aside=words, totals=working))
    if lost and lost == actor.si:
        crisis = Prompt("crisis", who, f"{actor.name}’s spirit breaks.", dice="1d10")
        scene.write(PromptRaised(who, crisis, text=crisis.text))


def mend(scene: Scene, who: str, amount: int) -> None:
    actor = scene.actor(who)
    if gained := min(amount, actor.vitals.si_lost):
        scene.write(VitalsChanged(who, si_lost=-gained, aside=f"{actor.name} regains {gained} SI."))
        if gained == actor.vitals.si_lost:
            expire(scene, who, "whole")


def suffer_crisis(scene: Scene, who: str, face: int) -> None:
    crisis, name = next(one for one in CRISES if face <= one.up_to), scene.state.name_of(who)
    words = f"{name}’s crisis is {crisis.text}."
    scene.write(Noted(who, aside=words))
    if crisis.condition:
        inflict(scene, who, crisis.condition)
    if crisis.cp_dice:
        scene.write(PromptRaised(who, Prompt("stain", who, words, dice=crisis.cp_dice)))
    if crisis.max_hp:
        scene.write(PromptRaised(who, Prompt("fracture", who, words, crisis.max_hp)))


def fracture(scene: Scene, who: str, amount: int) -> None:
    """Current HP falls only as far as the new maximum."""
    actor = scene.actor(who)
    lost = min(amount, actor.max_hp.value - 1) if actor.max_hp else amount
    lost = max(lost, -actor.vitals.fractured)
    words = f"{actor.name}’s maximum HP changes by {signed(-lost)}."
    scene.write(VitalsChanged(who, -min(lost, actor.vitals.wounds), fractured=lost, aside=words))


def _confirm_fracture(scene: Scene, move: ConfirmFracture) -> None:
    prompt = open_prompt(scene, move.matter, "fracture")
    fracture(scene, close_prompt(scene, move.matter, prompt), prompt.value)


RULES = {ConfirmFracture: rule(_confirm_fracture)}
EFFECTS = effects_of()
