"""Damage: rolled, answered by reactions, and only then applied."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal

from webapp.engine.games.wars import damage
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import DIVINE_SHIELD, RESIST, RIGHTEOUS_STRIKE, Spend
from webapp.engine.games.wars.data.conditions import SHIELD_RAISED
from webapp.engine.games.wars.facts.person import Acted
from webapp.engine.games.wars.facts.waiting import Amounts, BlowChanged, BlowRaised, Closed
from webapp.engine.games.wars.matters import Blow, Portion
from webapp.engine.games.wars.rules import health, points, targets
from webapp.engine.games.wars.rules.divine import ask_if_it_fails
from webapp.engine.games.wars.rules.economy import act, why_helpless, why_no_reaction
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import DamageType, Harm, Points
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Label, Text
from webapp.engine.table.moves import CharacterMove, Move
from webapp.engine.table.notation import parse

Reaction = Literal["empower", "block", "shield", "resist"]
SPENDS: dict[Reaction, Spend] = {
    "empower": RIGHTEOUS_STRIKE,
    "block": Spend("Shield Block", 0),
    "shield": DIVINE_SHIELD,
    "resist": RESIST,
}
RADIANCE = Portion(RIGHTEOUS_STRIKE.label, "1d8", "radiant")


@dataclass(frozen=True)
class Hurt(CharacterMove):
    """Damage from outside the listed attacks: a fall, a trap, a horror."""

    type = "hurt"
    dice: Annotated[str, Text("The damage", 80, needed=True)]
    damage_type: DamageType
    label: Label = ""
    source: EventId | None = None
    real_dice: bool = False


@dataclass(frozen=True)
class RollDamage(CharacterMove):
    type = "roll_damage"
    matter: EventId
    totals: Amounts = ()  # Dice that were added up at the table: one total for each portion.


@dataclass(frozen=True)
class React(CharacterMove):
    type = "react"
    matter: EventId
    reaction: Reaction


@dataclass(frozen=True)
class ApplyDamage(Move):
    type = "apply_damage"
    matter: EventId
    total: Points | None = None  # The GM's own figure for HP.


def portions_of(label: str, harms: tuple[Harm, ...]) -> tuple[Portion, ...]:
    return tuple(Portion(label, harm.dice, harm.type) for harm in harms)


def raise_blow(scene: Scene, blow: Blow, *, wait_for_dice: bool = False) -> None:
    """Whoever threw a real d20 will want to throw real damage too, so that can be waited for."""
    lots = tuple(lot for lot in blow.portions if blow.critical or not lot.deadly)
    if not lots:
        return
    source = blow.source if blow.source in scene.state.figures else None
    blow = replace(blow, portions=lots, source=source)
    roller = source or blow.target
    if wait_for_dice or not all(lot.dice for lot in lots):
        scene.write(BlowRaised(roller, blow))
        return
    rolled = tuple(replace(lot, rolled=scene.throw(lot.dice, lot.label)) for lot in lots)
    blow = replace(blow, portions=rolled)
    totals = tuple(damage.dealt(blow).values())
    scene.write(BlowRaised(roller, blow, text=f"{damage.in_words(blow)}.", totals=totals))


def applies(reaction: Reaction, actor: Actor, blow: Blow, target_side: str) -> bool:
    """Whether the moment is right for it, whatever it costs."""
    if blow.heals:
        return False
    is_target, may_halve = actor.id == blow.target, blow.is_attack and not blow.halved_by
    return {
        "empower": actor.id == blow.source and blow.is_strike and not blow.empowered,
        "block": is_target and blow.blocked is None and bool(actor.figure.condition(SHIELD_RAISED)),
        "shield": may_halve
        and "divine_shield" in actor.powers
        and actor.figure.side == target_side,
        "resist": may_halve and is_target,
    }[reaction]


def why_not(reaction: Reaction, actor: Actor) -> str:
    used = why_no_reaction(actor) if reaction in ("block", "shield") else ""
    return why_helpless(actor) or used or points.why_unaffordable(actor, SPENDS[reaction])


def _open(scene: Scene, matter: str) -> Blow:
    if matter not in scene.state.blows:
        raise Refusal("That damage has been settled already.")
    return scene.state.blows[matter]


def _hurt(scene: Scene, move: Hurt) -> None:
    label = move.label.strip() or move.damage_type.capitalize()
    target, heals = scene.actor(move.character), move.damage_type == "healing"
    scene.object_to(targets.why_gone(target.figure, helping=heals))
    scene.object_to(targets.why_unhurt(target) * heals)
    blow = Blow(label, move.source, move.character, (Portion(label, move.dice, move.damage_type),))
    raise_blow(scene, blow, wait_for_dice=move.real_dice and bool(parse(move.dice).handfuls))


def _dice_for(scene: Scene, move: RollDamage) -> tuple[Blow, tuple[int, ...]]:
    blow = _open(scene, move.matter)
    lots = [lot for lot in blow.portions if lot.rolled is None]
    if not lots or move.character != (blow.source or blow.target):
        raise Refusal("Those dice have been thrown, or are someone else’s to throw.")
    if move.totals:
        if len(move.totals) != len(lots):
            raise Refusal(f"Give one total for each lot of dice: {len(lots)} in all.")
        return blow, tuple(map(partial(_typed_total, scene), lots, move.totals))
    if not all(lot.dice for lot in lots):
        raise Refusal("This damage’s dice are missing. Type the totals, or fill in the weapon.")
    return blow, tuple(scene.throw(lot.dice, lot.label) for lot in lots)


def _typed_total(scene: Scene, lot: Portion, total: int) -> int:
    if lot.dice:
        dice = parse(lot.dice)
        ends = [
            sorted(one.sign * one.count * face for face in (one.die.lowest, one.die.highest))
            for one in dice.handfuls
        ]
        least, most = (dice.added + sum(end[side] for end in ends) for side in (0, 1))
        if not least <= total <= most:
            raise Refusal(f"{lot.dice} comes to between {least} and {most}, not {total}.")
    elif total < 0:
        raise Refusal("Damage cannot be below 0.")
    return scene.play.cup.typed_total(total, lot.label).total


def _roll_damage(scene: Scene, move: RollDamage) -> None:
    blow, rolled = _dice_for(scene, move)
    scene.follows_from(move.matter)
    _announce(scene, blow, BlowChanged(move.character, move.matter, rolled))


def _ask_damage(scene: Scene, move: RollDamage) -> str:
    return f"Damage for {_dice_for(scene, move)[0].label}."


def _announce(scene: Scene, blow: Blow, change: BlowChanged) -> None:
    after = change.upon(blow)
    if after.is_rolled:
        text, totals = f"{blow.label}: {damage.in_words(after)}.", damage.dealt(after).values()
        change = replace(change, text=text, totals=tuple(totals))
    scene.write(change)


def _reacting(scene: Scene, move: React) -> tuple[Actor, Blow, Spend]:
    actor, blow, spend = (
        scene.actor(move.character),
        _open(scene, move.matter),
        SPENDS[move.reaction],
    )
    if not applies(move.reaction, actor, blow, scene.state.figure(blow.target).side):
        raise Refusal(f"{actor.name} cannot use {spend.label} on that, or it has been used.")
    return actor, blow, spend


def _react(scene: Scene, move: React) -> None:
    actor, blow, spend = _reacting(scene, move)
    scene.object_to(why_helpless(actor))
    scene.object_to(points.why_unaffordable(actor, spend))
    scene.follows_from(move.matter)
    change = BlowChanged(actor.id, move.matter)
    words = f"{actor.name} uses {spend.label}."
    if move.reaction == "empower":
        radiance = replace(RADIANCE, rolled=scene.throw(RADIANCE.dice, RADIANCE.label))
        _announce(scene, blow, replace(change, empowered_by=radiance))
    elif move.reaction == "block":
        if "hardness" not in actor.sheet.typed:
            raise Refusal(f"{actor.name}’s Shield Hardness is missing. Fill it in on the sheet.")
        scene.write(replace(change, blocked=max(actor.sheet.typed["hardness"], 0), text=words))
    elif move.reaction == "shield":
        scene.write(replace(change, halved_by=spend.label, text=words))
        ask_if_it_fails(scene, blow.target, spend.label)
    else:
        scene.write(replace(change, halved_by="resistance", text=f"{actor.name} resists."))
    if move.reaction in ("block", "shield"):
        act(scene, Acted(actor.id, reaction=True))
    points.change_soul(scene, actor.id, spend.label, rp=-spend.rp)


def _ask_to_react(scene: Scene, move: React) -> str:
    actor, blow, spend = _reacting(scene, move)
    scene.object_to(why_not(move.reaction, actor))
    if move.reaction == "empower":
        scene.throw(RADIANCE.dice, RADIANCE.label)
    return f"{spend.label}, for {blow.label}."


def _apply(scene: Scene, move: ApplyDamage) -> None:
    blow = _open(scene, move.matter)
    if move.total is None and not blow.is_rolled:
        raise Refusal("The damage has not been rolled yet.")
    scene.follows_from(move.matter, *blow.changed_by)
    target = scene.actor(blow.target)
    scene.write(Closed(target.id, move.matter, text=f"{blow.label} lands on {target.name}."))
    if move.total is not None:
        scene.play.warn(f"The GM set the amount to {move.total}.")
        (health.heal if blow.heals else health.wound)(scene, target.id, move.total)
    elif healing := damage.dealt(blow).get("healing"):
        health.heal(scene, target.id, healing.value)
    cost = damage.toll(blow, target, scene.actor(blow.source) if blow.source else None)
    if cost.hp and move.total is None:
        health.wound(scene, target.id, cost.hp.value, cost.hp)
    if cost.si and blow.is_rolled:
        health.shake(scene, target.id, cost.si.value, cost.si)


RULES = {
    Hurt: rule(_hurt),
    RollDamage: rule(_roll_damage, intend=_ask_damage, once=True),
    React: rule(_react, intend=_ask_to_react, once=True),
    ApplyDamage: rule(_apply),
}
