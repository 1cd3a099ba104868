"""What waits for an answer, with the answers that this seat could give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from webapp.engine.games.wars import damage
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import INSPIRE, MERCY, REROLL
from webapp.engine.games.wars.data.conditions import INSPIRED
from webapp.engine.games.wars.degrees import DEGREES
from webapp.engine.games.wars.matters import Blow, Prompt, Roll
from webapp.engine.games.wars.rules import aid, blows, checks, points, prompts, rolling
from webapp.engine.games.wars.rules.outcomes import CHARGE_CASUALTIES
from webapp.engine.games.wars.state import State
from webapp.engine.games.wars.views.menu import strike_offer
from webapp.engine.games.wars.views.numbers import dice_of
from webapp.engine.games.wars.views.offer import D20, Offer, command_of, spending, throwing
from webapp.engine.table.totals import Total


@dataclass(frozen=True)
class Matter:
    id: str
    kind: Literal["roll", "blow", "prompt", "dying", "opening"]
    title: str
    text: str
    totals: tuple[Total, ...] = ()
    settle: tuple[Offer, ...] = ()  # The ways to be done with it.
    offers: tuple[Offer, ...] = ()  # What may be done first.
    more: tuple[Offer, ...] = ()  # What a GM may need now and then.
    lots: tuple[str, ...] = ()  # Dice still to be thrown, whose totals may be typed instead.
    roller: str | None = None


def pending(state: State, *, for_gm: bool) -> tuple[Matter, ...]:
    """A seat is offered moves only for the characters whose sheets it holds."""
    present = [one for one in state.actors() if state.is_in_sight(one.id) or not for_gm]
    able = [one for one in present if not one.figure.helpless]
    rolls = {key: roll for key, roll in state.rolls.items() if not state.is_moot(roll)}
    matters = (
        *(_roll(state, key, roll, able, for_gm) for key, roll in rolls.items()),
        *(_blow(state, key, blow, able, for_gm) for key, blow in state.blows.items()),
        *(_prompt(state, key, prompt, for_gm) for key, prompt in state.prompts.items()),
        *_dying(state, able),
        *_opening(state, able),
    )
    return tuple(_sorted_out(matter, for_gm) for matter in matters)


def _sorted_out(matter: Matter, for_gm: bool) -> Matter:
    """What the rules bar is out of a player's sight, and behind "more" for a GM."""
    barred = tuple(offer for offer in matter.offers if offer.barred)
    droppable = matter.kind in ("roll", "blow", "prompt")
    drop = [Offer("Drop it", command_of(prompts.Dismiss(matter.id)))] * droppable
    return replace(
        matter,
        offers=tuple(offer for offer in matter.offers if not offer.barred),
        more=(*barred, *matter.more, *drop) if for_gm else (),
    )


def _by(actor: Actor, offer: Offer) -> Offer:
    return replace(offer, label=f"{actor.name}: {offer.label}")


def _roll(state: State, key: str, roll: Roll, able: list[Actor], for_gm: bool) -> Matter:
    actor = state.actor(roll.character)
    answer = checks.AnswerCheck if roll.purpose == "check" else checks.AnswerRoll
    rulings = tuple(
        Offer(degree.capitalize(), command_of(checks.RuleOnRoll(key, degree))) for degree in DEGREES
    )
    matter = Matter(key, "roll", f"{actor.name}: {roll.label}", "", more=rulings)
    dc = "" if roll.dc is None else f"DC {roll.dc}."
    if owed := roll.days_owed:
        more = "another day’s save follows" if owed == 1 else f"{owed:,} more days’ saves follow"
        dc = f"{dc} If it fails, {more}.".strip()
    if roll.natural is None:
        bonus = None if roll.is_flat else actor.bonus(roll.stat, divine=roll.divine)
        throw = Offer("Roll it", command_of(answer(actor.id, key, "throw")), dice=D20)
        helps = () if roll.is_flat else tuple(_inspirations(actor, able))
        totals = (bonus,) if bonus else ()
        return replace(matter, text=dc, totals=totals, settle=(throw,), offers=helps)

    offers = []
    if remedy := rolling.remedy_for(roll):
        move = answer(actor.id, key, "reroll" if remedy == REROLL else "intervene")
        offers.append(spending(actor, remedy, move, dice=D20 if remedy == REROLL else None))
    matter = replace(matter, totals=(rolling.with_die(roll),), offers=tuple(offers))
    if roll.degree is None and roll.purpose != "check":
        text = f"{roll.total}. The number to beat is missing, so the GM says how it went."
        return replace(matter, text=text, settle=rulings if for_gm else (), more=())
    stand = Offer("Let it stand", command_of(answer(actor.id, key, "stand")))
    if roll.awaits_casualties:
        stand = replace(stand, label="Roll the casualties", dice=throwing(CHARGE_CASUALTIES))
    return replace(matter, text=f"{roll.total}: {rolling.result_of(roll)}. {dc}", settle=(stand,))


def _inspirations(target: Actor, able: list[Actor]) -> Iterator[Offer]:
    for ally in able if target.figure.condition(INSPIRED) is None else ():
        allied = ally.id != target.id and ally.figure.side == target.figure.side
        if allied and not points.why_unaffordable(ally, INSPIRE):
            move = aid.Inspire(ally.id, target.id)
            yield _by(ally, spending(ally, replace(INSPIRE, label="Inspire, for +2"), move))


def _blow(state: State, key: str, blow: Blow, able: list[Actor], for_gm: bool) -> Matter:
    target, roller = state.figure(blow.target), blow.source or blow.target
    title = f"{blow.label}, on {target.name}"
    critical = "A critical hit. " * blow.critical
    if not blow.is_rolled:
        if roller not in state.sheets:
            return Matter(key, "blow", title, f"{critical}The damage is still to be rolled.")
        lots = [lot for lot in blow.portions if lot.rolled is None]
        dice = [lot.dice for lot in lots]
        roll = Offer(
            "Roll the dice", command_of(blows.RollDamage(roller, key)), dice=throwing(*dice)
        )
        return Matter(
            key,
            "blow",
            title,
            f"{critical}To roll: {', '.join(map(dice_of, lots))}.",
            settle=(roll,) if all(dice) else (),
            lots=tuple(f"{lot.dice or lot.label} {lot.type}" for lot in lots),
            roller=roller,
        )

    totals = list(damage.dealt(blow).values())
    text = f"{critical}{damage.in_words(blow)}."
    text += " Halved." * bool(blow.halved_by or blow.saved) + " Blocked." * (
        blow.blocked is not None
    )
    offers = tuple(_reactions(state, key, blow, able))
    if not for_gm:
        return Matter(key, "blow", title, f"{text} It lands when the GM says.", (), offers=offers)
    source = state.actor(blow.source) if blow.source else None
    toll = damage.toll(blow, state.actor(blow.target), source)
    losses = {pool: total for pool, total in (("damage", toll.hp), ("to SI", toll.si)) if total}
    label = " and ".join(f"{total.value} {pool}" for pool, total in losses.items()) or "the healing"
    apply = Offer(f"Apply {label}", command_of(blows.ApplyDamage(key)))
    return Matter(key, "blow", title, text, (*totals, *losses.values()), (apply,), offers)


def _reactions(state: State, key: str, blow: Blow, able: list[Actor]) -> Iterator[Offer]:
    side = state.figure(blow.target).side
    for actor in able:
        for reaction, spend in blows.SPENDS.items():
            has_a_soul = actor.ancestry or actor.vitals.rp or not spend.rp
            if has_a_soul and blows.applies(reaction, actor, blow, side):
                dice = throwing(blows.RADIANCE.dice) if reaction == "empower" else None
                move, barred = blows.React(actor.id, key, reaction), blows.why_not(reaction, actor)
                yield _by(actor, spending(actor, spend, move, dice=dice, barred=barred))


def _prompt(state: State, key: str, prompt: Prompt, for_gm: bool) -> Matter:
    actor = state.actor(prompt.character)
    if prompt.is_gms and not for_gm:
        return Matter(key, "prompt", prompt.text, "The GM decides.")
    answer = command_of(prompts.AnswerPrompt(actor.id, key))
    text, settle = "", [Offer(f"Roll {prompt.dice}", answer, dice=throwing(prompt.dice))]
    match prompt.question:
        case "sentence":
            mark, text = prompts.mark_of(prompt), "Choose one, or let a die choose."
            names = (
                f"{mark.condition} a round",
                f"{mark.mental} mental",
                f"Frightened {mark.frightened}",
            )
            settle = [
                Offer(name, command_of(prompts.PassSentence(key, sentence)), dice=dice)
                for name, sentence, dice in zip(
                    names, prompts.SENTENCES, (None, throwing(mark.mental), None), strict=True
                )
            ]
            settle += [
                Offer("Roll 1d3", command_of(prompts.PassSentence(key)), dice=throwing("1d3"))
            ]
        case "fracture":
            text = "Nothing is lost until you confirm it."
            settle = [Offer("Confirm the loss", command_of(prompts.ConfirmFracture(key)))]
        case "divine":
            settle = [Offer("Noted", command_of(prompts.Dismiss(key)))]
        case "bargain":
            text = f"If taken: {points.consequences(actor, cp=prompt.value) or 'no other change.'}"
            settle = [Offer("Take it", answer), Offer("Refuse it", {**answer, "consents": False})]
    return Matter(key, "prompt", prompt.text, text, settle=tuple(settle))


def _dying(state: State, able: list[Actor]) -> Iterator[Matter]:
    for who, figure in state.figures.items():
        if figure.health == "dying":
            allies = (one for one in able if one.figure.side == figure.side and one.ancestry)
            offers = tuple(
                _by(one, spending(one, MERCY, aid.ShowMercy(one.id, who))) for one in allies
            )
            text = "An ally within 30 ft may stabilise them, at any time."
            yield Matter(
                who, "dying", f"{figure.name} is Dying {figure.dying}", text, offers=offers
            )


def _opening(state: State, able: list[Actor]) -> Iterator[Matter]:
    who = state.fight.current if state.fight else None
    if who is None or not (figure := state.figure(who)).spent.provoking:
        return
    offers = []
    for foe in able:
        if foe.figure.side != figure.side and state.is_fighting(foe.id):
            each = (strike_offer(state, foe, weapon, "opportunity") for weapon in foe.sheet.weapons)
            if offer := next((one for one in each if not one.barred), None):
                aimed = {**offer.command, "target": who}
                label = f"{foe.name}: {aimed['weapon']}"
                offers.append(Offer(label, aimed, offer.note, dice=D20))
    if offers:
        title, text = f"{figure.name} is open to attack", "A foe in reach may use a reaction."
        yield Matter("opening", "opening", title, text, offers=tuple(offers))
