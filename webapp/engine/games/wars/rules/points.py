"""Gaining and spending Righteousness and Corruption Points."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import ACTIONS, Spend
from webapp.engine.games.wars.data.conditions import FORSAKEN
from webapp.engine.games.wars.facts.person import Atoned, Forfeited, SoulChanged
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Number
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Text
from webapp.engine.table.moves import CharacterMove


@dataclass(frozen=True)
class Award(CharacterMove):
    type = "award"
    reason: Annotated[str, Text("A reason", 200, needed=True)]
    rp: Number = 0
    cp: Number = 0


@dataclass(frozen=True)
class Atone(CharacterMove):
    type = "atone"


def why_unaffordable(actor: Actor, spend: Spend) -> str:
    if actor.vitals.rp >= spend.rp:
        return ""
    return f"{spend.label} costs {spend.rp} RP, and {actor.name} has {actor.vitals.rp}."


def consequences(actor: Actor, *, rp: int = 0, cp: int = 0) -> str:
    """What else such a change would bring about. It is shown first as a warning."""
    vitals = replace(actor.vitals, rp=max(actor.vitals.rp + rp, 0), cp=max(actor.vitals.cp + cp, 0))
    before, after = actor.standing, replace(actor, vitals=vitals).standing
    said = []
    if str(before) != str(after):
        said.append(f"From {before} to {after}.")
    if before.mark != after.mark:
        said.append(f"Marked {after.mark.level}." if after.mark else "No longer Marked.")
    if before.initiative != after.initiative:
        said.append(f"Corruption makes initiative {signed(after.initiative)}.")
    said += [
        f"{action.label} opens."
        for action in ACTIONS.values()
        if action.power in actor.powers and before.cp < action.from_cp <= after.cp
    ]
    for weapon in actor.sheet.weapons:
        if "cursed" in weapon.traits and after.net < 0 and not vitals.forfeit:
            said.append(f"The {weapon.name} vanishes.")
        elif after.rp < weapon.needs_rp <= before.rp:
            said.append(f"Below the {weapon.needs_rp} RP that the {weapon.name} needs.")
    return " ".join(said)


def pay(scene: Scene, who: str, spend: Spend) -> None:
    scene.object_to(why_unaffordable(scene.actor(who), spend))
    change_soul(scene, who, spend.label, rp=-spend.rp)


def change_soul(scene: Scene, who: str, reason: str, *, rp: int = 0, cp: int = 0) -> None:
    actor = scene.actor(who)
    rp, cp = max(rp, -actor.vitals.rp), max(cp, -actor.vitals.cp)
    if not (rp or cp):
        return
    amounts = " and ".join(f"{signed(by)} {of}" for by, of in ((rp, "RP"), (cp, "CP")) if by)
    net = signed(actor.standing.net + rp - cp)
    words = f"{actor.name}, {amounts}: {reason}. Net {net}. {consequences(actor, rp=rp, cp=cp)}"
    scene.write(SoulChanged(who, rp, cp, reason, aside=words.strip()))
    enforce_curse(scene, who)


def enforce_curse(scene: Scene, who: str) -> None:
    actor = scene.actor(who)
    cursed = [weapon.name for weapon in actor.sheet.weapons if "cursed" in weapon.traits]
    if cursed and actor.standing.net < 0 and not actor.vitals.forfeit:
        scene.write(Forfeited(who, text=f"The {cursed[0]} is gone from {actor.name}’s hand."))


def _award(scene: Scene, move: Award) -> None:
    actor = scene.actor(move.character)
    if not (max(move.rp, -actor.vitals.rp) or max(move.cp, -actor.vitals.cp)):
        raise Refusal("That would change neither RP nor CP.")
    if move.rp > 0 and (forsaken := actor.figure.condition(FORSAKEN)):
        until = f" until day {forsaken.at}" if forsaken.until == "day" else ""
        scene.play.forbid(f"{actor.name} is Forsaken, and cannot gain RP{until}.")
    change_soul(scene, actor.id, move.reason.strip().rstrip(".") or "?", rp=move.rp, cp=move.cp)


def _atone(scene: Scene, move: Atone) -> None:
    actor = scene.actor(move.character)
    if not actor.vitals.forfeit:
        raise Refusal(f"{actor.name} has lost nothing to atone for.")
    if actor.standing.net < 0:
        scene.play.forbid(f"{actor.name}’s CP still exceeds their RP.")
    scene.write(Atoned(actor.id, text=f"{actor.name} atones, and what vanished returns."))


RULES = {Award: rule(_award), Atone: rule(_atone)}
