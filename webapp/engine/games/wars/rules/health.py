"""Hit points, dying, and Spiritual Integrity."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.wars.facts.person import HealthChanged, VitalsChanged
from webapp.engine.games.wars.facts.waiting import Closed, PromptRaised
from webapp.engine.games.wars.figure import DEATH, Health
from webapp.engine.games.wars.matters import Prompt
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.rules.conditions import drop_rolls, expire
from webapp.engine.games.wars.rules.targets import why_unhurt
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Number
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Whole
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.totals import Total

WORDS: dict[Health, str] = {
    "up": "is conscious again",
    "dying": "is Dying {}",
    "stable": "is stable, and unconscious",
    "dead": "is dead",
    "defeated": "is defeated",
}


@dataclass(frozen=True)
class Adjust(CharacterMove):
    """The GM's own change, past all reactions and resistances."""

    type = "adjust"
    pool: Literal["hp", "temporary", "si", "max_hp"]
    by: Number


@dataclass(frozen=True)
class SetHealth(CharacterMove):
    type = "set_health"
    health: Health
    dying: Annotated[int, Whole("Dying", 1, DEATH - 1)] = 1


def wound(scene: Scene, who: str, amount: int, *working: Total) -> None:
    actor = scene.actor(who)
    soaked = min(amount, actor.vitals.temporary)
    through = amount - soaked
    lost = through if actor.hp is None else min(through, actor.hp)
    words = f"{actor.name} takes {amount} damage" + f", {soaked} of it on temporary HP" * (
        soaked > 0
    )
    left = "Their HP is missing." if actor.hp is None else f"{actor.hp - lost} HP left."
    scene.write(VitalsChanged(who, lost, -soaked, aside=f"{words}. {left}", totals=working))
    if through and lost == actor.hp and not actor.figure.is_out:
        fall(scene, who)


def fall(scene: Scene, who: str) -> None:
    actor = scene.actor(who)
    if actor.figure.side == "foe" and actor.ancestry is None:
        set_health(scene, who, "defeated")
    else:
        set_dying(scene, who, actor.figure.dying + 1)


def heal(scene: Scene, who: str, amount: int, *working: Total) -> None:
    actor = scene.actor(who)
    if actor.figure.health == "dead":
        scene.play.forbid(f"{actor.name} is dead.")
    # A lowered maximum may have left more wounds than there are hit points.
    wounds = min(actor.vitals.wounds, actor.max_hp.value if actor.max_hp else actor.vitals.wounds)
    gained = min(max(amount, 0), wounds)
    change = wounds - gained - actor.vitals.wounds
    words = f"{actor.name} regains {gained} HP."
    scene.write(VitalsChanged(who, change, aside=words, totals=working))
    if amount > 0 and actor.figure.health != "up":
        set_health(scene, who, "up")


def grant_temporary(scene: Scene, who: str, amount: int) -> None:
    actor = scene.actor(who)
    held = max(amount, actor.vitals.temporary)
    words = f"{actor.name} has {held} temporary HP."
    scene.write(VitalsChanged(who, temporary=held - actor.vitals.temporary, aside=words))


def set_dying(scene: Scene, who: str, value: int) -> None:
    if value >= DEATH:
        set_health(scene, who, "dead")
    else:
        set_health(scene, who, "dying" if value > 0 else "stable", max(value, 0))


def set_health(scene: Scene, who: str, health: Health, dying: int = 0) -> None:
    words = f"{scene.state.name_of(who)} {WORDS[health].format(dying)}."
    because = () if health == "up" else scene.state.fall_of(who)
    scene.write(HealthChanged(who, health, dying, text=words), *because)
    if health != "dying":
        drop_rolls(scene, who, "recovery")
    if health == "dead":
        drop_rolls(scene, who, "save", "judgment", "possession", "release")
        for key in [key for key, one in scene.state.prompts.items() if one.character == who]:
            scene.write(Closed(who, key), key)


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


def fracture(scene: Scene, who: str, amount: int) -> None:
    """Current HP falls only as far as the new maximum."""
    actor = scene.actor(who)
    lost = min(amount, actor.max_hp.value - 1) if actor.max_hp else amount
    lost = max(lost, -actor.vitals.fractured)
    words = f"{actor.name}’s maximum HP changes by {signed(-lost)}."
    scene.write(VitalsChanged(who, -min(lost, actor.vitals.wounds), fractured=lost, aside=words))


def _adjust(scene: Scene, move: Adjust) -> None:
    actor, size = scene.actor(move.character), abs(move.by)
    if not size:
        raise Refusal("Give an amount other than 0.")
    match move.pool, move.by > 0:
        case "hp", True:
            scene.object_to(why_unhurt(actor))
            heal(scene, actor.id, size)
        case "hp", False:
            wound(scene, actor.id, size)
        case "si", True if not actor.vitals.si_lost:
            raise Refusal(f"{actor.name}’s SI is full.")
        case "si", gains:
            (mend if gains else shake)(scene, actor.id, size)
        case "temporary", True:
            grant_temporary(scene, actor.id, size)
        case "temporary", False:
            scene.object_to(f"{actor.name} has no temporary HP." * (not actor.vitals.temporary))
            words = f"{actor.name} loses {min(size, actor.vitals.temporary)} temporary HP."
            scene.write(VitalsChanged(actor.id, temporary=move.by, aside=words))
        case "max_hp", True if not actor.vitals.fractured:
            raise Refusal(f"{actor.name} has lost no maximum HP. To raise it, edit the sheet.")
        case _:
            fracture(scene, actor.id, -move.by)


def _set_health(scene: Scene, move: SetHealth) -> None:
    scene.state.figure(move.character)
    set_health(scene, move.character, move.health, move.dying if move.health == "dying" else 0)


RULES = {Adjust: rule(_adjust), SetHealth: rule(_set_health)}
