"""All that one character could do now."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.engine.games.wars import weapons
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import ACTIONS, INSPIRE, PRAYER, RIGHTEOUS_STAND, Action
from webapp.engine.games.wars.data.lore import POWERS
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.rules import (
    actions,
    aid,
    beings,
    desperation,
    heroics,
    points,
    strikes,
)
from webapp.engine.games.wars.rules.economy import why_helpless, why_no_action, why_no_reaction
from webapp.engine.games.wars.rules.spells import Cast
from webapp.engine.games.wars.sheet import Side, Weapon
from webapp.engine.games.wars.state import State
from webapp.engine.games.wars.views.numbers import damage_of
from webapp.engine.games.wars.views.offer import D20, Aim, Offer, command_of, spending, throwing
from webapp.engine.table.moves import Move


@dataclass(frozen=True)
class Menu:
    strikes: tuple[Offer, ...]
    powers: tuple[Offer, ...]
    desperate: tuple[Offer, ...]
    actions: tuple[Offer, ...]
    battle: tuple[Offer, ...]


def menu_of(state: State, actor: Actor, *, for_gm: bool) -> Menu:
    listed = (
        _listed(state, actor, key, action, for_gm=for_gm)
        for key, action in ACTIONS.items()
        if actions.has(actor, action)
    )
    return Menu(
        strikes=tuple(_strikes(state, actor)),
        powers=(*_spells(state, actor), *(_cosmic(state, actor) if for_gm else ())),
        desperate=tuple(_desperate(state, actor)) if actor.is_desperate and actor.ancestry else (),
        actions=(*listed, *_inspire(actor)),
        battle=tuple(_heroics(state, actor)) if state.banners else (),
    )


def _enemy(actor: Actor) -> Side:
    return "foe" if actor.figure.side == "party" else "party"


def strike_offer(state: State, actor: Actor, weapon: Weapon, name: strikes.MannerName) -> Offer:
    manner, swings = strikes.MANNERS[name], strikes.swings_before(actor, name)
    earlier = weapons.from_earlier_swings(weapon, swings, None, penalised=manner.penalised)
    bonus = weapons.attack_bonus(actor, weapon, *earlier)
    timing = (
        why_no_reaction(actor)
        if name == "opportunity"
        else why_no_action(state, actor, manner.cost)
    )
    switches = {"versatile": f"Deal {weapon.versatile} damage"} if weapon.versatile else {}
    if "two-handed" in weapon.traits and "giants_grip" in actor.powers:
        switches["one_handed"] = "In one hand, at −2"
    quarry = strikes.quarry_of(state, actor)
    return Offer(
        weapon.name if name == "strike" else f"{manner.label}: {weapon.name}",
        command_of(strikes.Strike(actor.id, weapon.name, "", name)),
        f"{signed(bonus.value) if bonus else '(bonus missing)'} to hit, {damage_of(actor, weapon)}",
        manner.cost,
        strikes.why_not(actor, weapon, name) or timing,
        dice=D20,
        aim=Aim("target", _enemy(actor), chosen=(quarry,) if quarry else ()),
        switches=switches,
        takes_modifier=True,
    )


def _strikes(state: State, actor: Actor) -> Iterator[Offer]:
    waiting = state.is_fighting(actor.id) and not state.has_turn(actor.id)
    for weapon in actor.sheet.weapons:
        if actor.figure.spent.extra_strike:
            yield strike_offer(state, actor, weapon, "extra")
        yield strike_offer(state, actor, weapon, "strike")
        if not weapon.range and waiting:
            yield strike_offer(state, actor, weapon, "opportunity")
        elif not weapon.range and "sudden_charge" in actor.powers:
            yield strike_offer(state, actor, weapon, "charge")


def _listed(state: State, actor: Actor, key: str, action: Action, *, for_gm: bool) -> Offer:
    side = actor.figure.side if action.targets == "ally" else _enemy(actor)
    aim = Aim("targets", side, action.targets == "several", also_self=action.targets == "ally")
    return Offer(
        action.label,
        command_of((actions.TakeAction if action.is_private else actions.Attempt)(actor.id, key)),
        actions.note_on(actor, action),
        action.cost,
        why_no_action(state, actor, action.cost),
        dice=D20 if action.skill else None,
        aim=None if action.targets == "nobody" else aim,
        takes_modifier=bool(action.skill and (for_gm or action.targets != "nobody")),
        takes_dc=bool(action.skill) and for_gm,
    )


def _inspire(actor: Actor) -> Iterator[Offer]:
    if actor.ancestry or actor.vitals.rp:
        move, aim = aid.Inspire(actor.id, ""), Aim("target", actor.figure.side)
        barred = why_helpless(actor) or points.why_unaffordable(actor, INSPIRE)
        yield spending(actor, INSPIRE, move, "+2 on their next check.", aim=aim, barred=barred)


def _spells(state: State, actor: Actor) -> Iterator[Offer]:
    for spell in actor.sheet.spells:
        heals = all(harm.type == "healing" for harm in spell.damage) and not spell.against
        dice = [harm.dice for harm in spell.damage]
        effect = " and ".join(f"{harm.dice} {harm.type}" for harm in spell.damage)
        cost = f"Costs {spell.cp} CP. {points.consequences(actor, cp=spell.cp)}"
        yield Offer(
            spell.name,
            command_of(Cast(actor.id, spell.name)),
            effect or spell.text or "A spell.",
            spell.cost,
            why_no_action(state, actor, spell.cost),
            cost.strip() if spell.cp else "",
            D20 if spell.against == "ac" else None if spell.against else throwing(*dice),
            Aim("targets", actor.figure.side if heals else _enemy(actor), True, also_self=True),
        )


def _cosmic(state: State, actor: Actor) -> Iterator[Offer]:
    aim = Aim("target", _enemy(actor))
    if aura := actor.sheet.aura:
        inside = tuple(one.victim for one in state.exposures if one.source == actor.id)
        yield Offer(
            f"Aura: {aura.name}",
            command_of(beings.SetAura(actor.id)),
            f"Say who is within {aura.feet} ft. Now: {len(inside) or 'nobody'}.",
            aim=Aim("targets", _enemy(actor), True, inside),
        )
    if "bargain" in actor.powers:
        label, note = POWERS["bargain"]
        yield Offer(label, command_of(beings.OfferBargain(actor.id, "")), note, aim=aim)
    if "possession" in actor.powers:
        (label, note), cost = POWERS["possession"], beings.POSSESSION_COST
        barred = why_no_action(state, actor, cost)
        yield Offer(label, command_of(beings.Possess(actor.id, "")), note, cost, barred, aim=aim)


def _desperate(state: State, actor: Actor) -> Iterator[Offer]:
    who, every = actor.id, actor.settings.all_three_benefits
    timing = why_no_action(state, actor, 1)
    warning = points.consequences(actor, cp=desperation.SURGE_CP)
    barred = desperation.why_not(actor, desperation.SURGE) or timing
    surges = {
        "Extra Strike": desperation.Surge(who, "strike"),
        f"{2 * actor.sheet.level} temporary HP": desperation.Surge(who, "vitality"),
        "Shadow Speed": desperation.Surge(who, "speed"),
    }
    for benefit, surge in ({"all three": desperation.Surge(who)} if every else surges).items():
        label, note = f"Surge: {benefit}", f"Gain {desperation.SURGE_CP} CP."
        yield Offer(label, command_of(surge), note, 1, barred, warning)

    stands = {"heal and +2 AC" if every else "heal": desperation.Stand(who, "heal")}
    stands |= {} if every else {"+2 AC": desperation.Stand(who, "shield")}
    for name in desperation.cleansable(actor):
        benefit = f"heal, +2 AC and end {name}" if every else f"end {name}"
        stands[benefit] = desperation.Stand(who, "cleanse", name)
    barred = desperation.why_not(actor, RIGHTEOUS_STAND.label) or timing
    for benefit, stand in stands.items():
        offer = spending(actor, RIGHTEOUS_STAND, stand, f"Spend {RIGHTEOUS_STAND.rp} RP.", cost=1)
        dice = throwing(desperation.STAND_DICE) if every or stand.benefit == "heal" else None
        yield replace(offer, label=f"Stand: {benefit}", barred=barred or offer.barred, dice=dice)


def _heroics(state: State, actor: Actor) -> Iterator[Offer]:
    for name, feat in heroics.FEATS.items():
        barred = why_no_action(state, actor, feat.cost, in_battle=True)
        move: Move = heroics.Heroic(actor.id, name)
        if feat.unit == "none":
            barred = heroics.why_no_prayer(state, actor) or barred
            yield spending(actor, PRAYER, move, feat.note, cost=feat.cost, barred=barred)
            continue
        aim = Aim("unit", actor.figure.side if feat.unit == "own" else _enemy(actor))
        dice = D20 if feat.rolled else None
        if feat.unit == "own":
            yield Offer(
                feat.label, command_of(move), feat.note, feat.cost, barred, dice=dice, aim=aim
            )
            continue
        for weapon in actor.sheet.weapons:
            label, unfit = f"{feat.label}: {weapon.name}", weapons.unusable(actor, weapon) or barred
            move = heroics.Heroic(actor.id, name, weapon=weapon.name)
            yield Offer(label, command_of(move), feat.note, feat.cost, unfit, dice=dice, aim=aim)
