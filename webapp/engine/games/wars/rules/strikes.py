"""Strikes: on one's turn, at the end of a charge, bought by a Surge, or as a reaction."""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars import weapons
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.facts.person import Acted
from webapp.engine.games.wars.figure import Swing
from webapp.engine.games.wars.matters import Blow, Roll
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.rules import economy, rolling, targets
from webapp.engine.games.wars.rules.checks import Extras
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Weapon
from webapp.engine.games.wars.state import State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Name
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.totals import Total

MannerName = Literal["strike", "charge", "extra", "opportunity"]
ONE_HANDED = Modifier("Giant’s Grip", -2)


@dataclass(frozen=True)
class Manner:
    label: str
    cost: int
    penalised: bool = True  # It takes the multiple attack penalty, and adds to it.


MANNERS: dict[MannerName, Manner] = {
    "strike": Manner("Strike", 1),
    "charge": Manner("Sudden Charge", 2),
    "extra": Manner("Extra Strike", 0, penalised=False),
    "opportunity": Manner("Attack of Opportunity", 0, penalised=False),
}


@dataclass(frozen=True)
class Strike(CharacterMove):
    type = "strike"
    weapon: Name
    target: EventId
    manner: MannerName = "strike"
    versatile: bool = False
    one_handed: bool = False
    modifiers: Extras = ()


def weapon_named(actor: Actor, name: str) -> Weapon:
    for weapon in actor.sheet.weapons:
        if weapon.name == name:
            return weapon
    raise Refusal(f"{actor.name} has no weapon called “{name}”.")


def quarry_of(state: State, hunter: Actor) -> str | None:
    """Whom a hunter of corruption goes for."""
    if "hunts_corruption" not in hunter.powers:
        return None
    prey = [
        one
        for one in state.actors()
        if one.id != hunter.id and state.is_in_sight(one.id) and not one.figure.is_out
        if one.standing.tier != "Blessed"
        and (one.vitals.cp or one.figure.side != hunter.figure.side)
    ]
    return max(prey, key=lambda one: one.vitals.cp).id if prey else None


def swings_before(actor: Actor, manner: MannerName) -> tuple[Swing, ...]:
    return () if manner == "opportunity" else actor.figure.spent.swings


def why_not(actor: Actor, weapon: Weapon, manner: MannerName) -> str:
    if manner == "charge" and "sudden_charge" not in actor.powers:
        return f"Sudden Charge is a Warrior’s or Gibbor’s feat, which {actor.name} lacks."
    if manner == "extra" and not actor.figure.spent.extra_strike:
        return "An extra Strike comes from a Corrupted Surge."
    if manner == "opportunity" and weapon.range:
        return "An Attack of Opportunity needs a melee weapon."
    return weapons.unusable(actor, weapon)


def _armed(scene: Scene, move: Strike) -> tuple[Actor, Weapon]:
    actor = scene.actor(move.character)
    weapon = weapon_named(actor, move.weapon)
    if move.target == actor.id:
        raise Refusal("A Strike needs a target other than its maker.")
    if move.versatile and not weapon.versatile:
        raise Refusal(f"The {weapon.name} is not versatile.")
    scene.object_to(why_not(actor, weapon, move.manner))
    scene.object_to(targets.why_gone(scene.state.figure(move.target)))
    if _gripped(move, weapon) and "giants_grip" not in actor.powers:
        scene.play.forbid(f"The {weapon.name} needs two hands.")
    return actor, weapon


def _gripped(move: Strike, weapon: Weapon) -> bool:
    return move.one_handed and "two-handed" in weapon.traits


def deed_of(move: Strike) -> Acted:
    manner, reacts = MANNERS[move.manner], move.manner == "opportunity"
    return Acted(
        move.character,
        manner.cost,
        reaction=reacts,
        swing=None if reacts else Swing(move.weapon, move.target, manner.penalised),
        extra_strike=False if move.manner == "extra" else None,
        provoking=move.manner == "charge",
    )


def _check_order(scene: Scene) -> None:
    """Each die was thrown for its place in the turn, and so for its penalty."""
    if (asked := scene.play.accepting) is None or asked.move.get("manner") == "opportunity":
        return
    own = (one for one in scene.state.intents.values() if one.character == asked.character)
    first = next(one for one in own if one.move.get("type") == Strike.type)
    if first.id != asked.id:
        scene.play.forbid(f"{asked.asker} asked for this first: “{first.text[:300]}”")


def _strike(scene: Scene, move: Strike) -> None:
    actor, weapon = _armed(scene, move)
    target, manner = scene.actor(move.target), MANNERS[move.manner]
    _check_target(scene, actor, target, move.manner)
    _check_order(scene)
    swings = swings_before(actor, move.manner)
    economy.act(scene, deed_of(move))
    ac = target.ac(divine="holy" in weapon.traits)
    roll = Roll(
        "attack",
        f"{manner.label} at {target.name} with the {weapon.name}",
        actor.id,
        ac.value if ac else None,
        "attack",
        other=target.id,
        blow=_blow(actor, weapon, target, swings, move),
        bonus=_bonus(scene, actor, weapon, swings, move),
    )
    rolling.throw(scene, roll, *([ac] if ac else []))


def _check_target(scene: Scene, actor: Actor, target: Actor, manner: MannerName) -> None:
    provoking = scene.state.has_turn(target.id) and target.figure.spent.provoking
    if manner == "opportunity" and not provoking:
        scene.play.forbid(f"{target.name} has done nothing to provoke an Attack of Opportunity.")
    if "hunts_corruption" in actor.powers and target.standing.tier == "Blessed":
        scene.play.forbid(f"{actor.name} ignores the righteous, and {target.name} is Blessed.")
    elif (quarry := quarry_of(scene.state, actor)) and quarry != target.id:
        scene.play.warn(f"{actor.name} would go for {scene.state.name_of(quarry)} first.")


def _bonus(
    scene: Scene, actor: Actor, weapon: Weapon, swings: tuple[Swing, ...], move: Strike
) -> Total:
    penalised = MANNERS[move.manner].penalised
    extra = (
        *weapons.from_earlier_swings(weapon, swings, move.target, penalised=penalised),
        *([ONE_HANDED] if _gripped(move, weapon) else []),
        *move.modifiers,
    )
    bonus = weapons.attack_bonus(actor, weapon, *extra)
    return bonus or rolling.missing_bonus(scene, actor, "Attack", *extra)


def _blow(
    actor: Actor, weapon: Weapon, target: Actor, swings: tuple[Swing, ...], move: Strike
) -> Blow:
    demon = "demon" in target.sheet.natures
    scourged = "scourge" in weapon.traits and (demon or target.standing.tier == "Corrupted")
    lots = weapons.portions(actor, weapon, swings, versatile=move.versatile, demon=demon)
    label = f"{actor.name}’s {weapon.name}"
    return Blow(label, actor.id, target.id, lots, is_strike=True, times=3 if scourged else 2)


def _ask(scene: Scene, move: Strike) -> str:
    actor, weapon = _armed(scene, move)
    manner, target = MANNERS[move.manner], scene.state.figure(move.target)
    economy.check_before_asking(scene, actor.id, manner.cost)
    if not rolling.d20(scene, "Attack").entered:
        for harm in weapon.damage:
            if harm.dice:
                scene.throw(harm.dice, weapon.name)
    extras = "".join(f", {one.label} {one.amount:+}" for one in move.modifiers)
    return f"{manner.label} at {target.name} with the {weapon.name}{extras}."


RULES = {Strike: rule(_strike, intend=_ask)}
