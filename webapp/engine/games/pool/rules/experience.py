"""The questions after an evening, and what their Experience buys (rules 53 to 67)."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.lore import Magic, Trait
from webapp.engine.games.pool.moves.experience import (
    AnswerQuestion,
    Approve,
    AskToRaise,
    Grant,
    Nominate,
    Raise,
)
from webapp.engine.games.pool.rules.rolling import Rules
from webapp.engine.games.pool.settings import Settings
from webapp.engine.games.pool.sheet import tidied
from webapp.engine.games.pool.state import Character, State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule
from webapp.engine.table.totals import Part, Total, add_up


@dataclass(frozen=True)
class Offer:
    """One step up."""

    trait: Trait
    name: str
    title: str
    level: int  # After the step.
    cost: int
    resource: Magic | None
    at_top: bool
    needs_gm: bool
    needs_patron: bool
    objection: str | None


def claimed(who: Character, settings: Settings) -> Total:
    parts = []
    for question in settings.questions:
        answer = who.claim.answers.get(question.key)
        times = 0 if answer is None else answer.times if question.repeats else min(answer.times, 1)
        owed = times - who.overpaid.get(question.key, 0)
        if owed and question.key != lore.NOMINATION:
            parts.append(Part(question.text, question.award * owed))
    return add_up("The evening’s answers", *parts)


def offers(who: Character, settings: Settings) -> Iterator[Offer]:
    sheet = who.sheet
    names: dict[Trait, list[str]] = {
        "talent": [*lore.TALENTS],
        "resource": [*lore.RESOURCES],
        "skill": [*lore.SKILLS, *(one.name for one in sheet.skills)],
        "domain": [*(one.name for one in sheet.domains), *(one.name for one in settings.domains)],
        "art": [*(one.name for one in sheet.arts), *settings.arts],
    }
    for trait, listed in names.items():
        made = (_offer(who, settings, trait, name) for name in dict.fromkeys(listed))
        yield from (offer for offer in made if not offer.at_top)


def _offer(who: Character, settings: Settings, trait: Trait, name: str) -> Offer:
    sheet, level = who.sheet, who.sheet.level(trait, name)
    cost = level * lore.PER_LEVEL[trait] or lore.FIRST_LEVEL[trait]
    domains = {one.name: one.resource for one in settings.domains}
    domains |= {one.name: one.resource for one in sheet.domains}
    resource = domains.get(name) if trait == "domain" else None
    objection = None
    if resource and level >= (cap := sheet.level("resource", resource)):
        objection = f"{name} cannot go above {resource.title()}, which is {cap}."
    elif cost > who.experience:
        objection = f"That costs {cost} Experience, and {who.name} has {who.experience}."
    unheard_of = trait == "skill" and sheet.rating(name) is None
    return Offer(
        trait=trait,
        name=name,
        title=name.title() if trait in ("talent", "resource") else name,
        level=level + 1,
        cost=cost,
        resource=resource,
        at_top=level >= {"skill": lore.TOP_SKILL, "art": 999}.get(trait, lore.TOP_LEVEL),
        needs_gm=unheard_of or (trait == "resource" and not level),
        needs_patron=(trait, name) == ("resource", "divinity") and not sheet.patron.strip(),
        objection=objection,
    )


def _checked_offer(state: State, move: Raise, play: Play) -> tuple[Character, Offer]:
    who, name = state.character(move.character), move.name
    if move.trait == "skill":
        name = lore.spelt(name)
        name = next(
            (one.name for one in who.sheet.skills if one.name.lower() == name.lower()), name
        )
        offer = _offer(who, state.settings, "skill", name)
    else:
        listed = {(one.trait, one.name): one for one in offers(who, state.settings)}
        if (found := listed.get((move.trait, name))) is None:
            raise Refusal(f"{who.name} has no {move.trait.title()} “{name}” that can go higher.")
        offer = found
    if offer.at_top:
        raise Refusal(f"{offer.title} is at its highest level.")
    tidied(who.sheet.at_level(offer.trait, offer.name, offer.level, offer.resource))
    if who.dead:
        play.forbid(f"{who.name} is dead.")
    if offer.objection:
        play.forbid(offer.objection)
    if offer.needs_patron and not move.patron.strip():
        play.forbid("Divinity of 1 or more needs a Patron Deity.")
    return who, offer


def _raise(state: State, move: Raise, play: Play) -> None:
    who, offer = _checked_offer(state, move, play)
    if offer.needs_gm and not play.by_gm:
        raise Refusal(f"The first level of {offer.title} needs the GM’s agreement. Ask for it.")
    if offer.trait == "art" and offer.level > lore.TOP_LEVEL:
        play.warn(f"{offer.title} is above {lore.TOP_LEVEL}.")
    patron = move.patron.strip() if offer.needs_patron else ""
    play.write(
        facts.Raised(
            who.id, offer.trait, offer.name, offer.level, offer.cost, offer.resource, patron
        )
    )
    if offer.trait == "resource" and offer.name in lore.RESOURCES and not who.dead:  # A36
        play.write(facts.Changed(who.id, offer.name, 1, "a new level", who.seen(offer.name)))


def _ask_to_raise(state: State, move: Raise, play: Play) -> str:
    who, offer = _checked_offer(state, move, play)
    patron = f", with {move.patron} as Patron Deity" if offer.needs_patron else ""
    return f"{who.name} raises {offer.title} to {offer.level} for {offer.cost} Experience{patron}."


def _answer(state: State, move: AnswerQuestion, play: Play) -> None:
    who = state.character(move.character)
    asked = {one.key: one for one in state.settings.questions if one.key != lore.NOMINATION}
    if move.question not in asked:
        raise Refusal(f"This game's questions are: {', '.join(asked)}.")
    if move.times > 1 and not asked[move.question].repeats:
        raise Refusal(f"“{asked[move.question].text}” counts once an evening.")
    example = move.example.strip()
    play.write(facts.Answered(who.id, move.question, move.times, example, who.last_paid))


def _nominate(state: State, move: Nominate, play: Play) -> None:
    who = state.character(move.character)
    others = {one for one in move.nominees if one != who.id and not state.face(one).npc}
    if len(others) < len(move.nominees):
        raise Refusal("Nominate up to two other members of the party, each once.")
    play.write(facts.Nominated(who.id, move.nominees, who.last_paid))


def _approve(state: State, move: Approve, play: Play) -> None:
    who = state.character(move.character)
    award = claimed(who, state.settings)
    if not (award.parts or who.claim.nominees):
        raise Refusal(f"{who.name} has no answers waiting.")
    play.write(facts.Awarded(who.id, award, closes_claim=True, nominees=who.claim.nominees))
    label = f"Nominated by {who.name}"
    for nominee in dict.fromkeys(who.claim.nominees):
        if nominee != who.id and nominee in state.characters:
            play.write(facts.Awarded(nominee, add_up(label, Part(label, 1))))


def _grant(state: State, move: Grant, play: Play) -> None:
    who = state.character(move.character)
    play.write(facts.Awarded(who.id, add_up(move.reason, Part(move.reason, move.amount))))


RULES: Rules = {
    AnswerQuestion: Rule(_answer, own=True),
    Nominate: Rule(_nominate, own=True),
    Approve: Rule(_approve),
    Grant: Rule(_grant),
    Raise: Rule(_raise, own=True),
    AskToRaise: Rule(_raise, intend=_ask_to_raise),
}
