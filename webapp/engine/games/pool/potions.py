"""Crafting Herbal Potions: gathering herbs, brewing and drinking (rules 49 to 52)."""

from dataclasses import dataclass, replace
from typing import Annotated, cast

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.actions.costs import Price, action, busy, pay
from webapp.engine.games.pool.character import Character, Potion, Undertaking
from webapp.engine.games.pool.dice_pools.extended import StartProject, ask_to_start, start_project
from webapp.engine.games.pool.dice_pools.plans import KeptRoll, Plan, dice_for, plan
from webapp.engine.games.pool.dice_pools.rolling import Rolling, roll, rolling
from webapp.engine.games.pool.dice_pools.successes import Successes
from webapp.engine.games.pool.lore import RECIPES, Remedy
from webapp.engine.games.pool.resources import change
from webapp.engine.games.pool.settings import Difficulty
from webapp.engine.games.pool.state import Effects, Rules, State, subject, update
from webapp.engine.games.pool.wording import aloud, in_sight
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Whole
from webapp.engine.table.journal import JournalLine
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule
from webapp.engine.table.totals import Part

Doses = Annotated[int, Whole("The number of doses", 1, 100)]


@dataclass(frozen=True)
class GatherHerbs(CharacterMove):
    type = "gather_herbs"
    doses: Doses
    difficulty: Difficulty


@dataclass(frozen=True)
class Brew(Rolling):
    type = "brew"
    remedy: Remedy


@dataclass(frozen=True)
class Drink(CharacterMove):
    type = "drink"
    potion: EventId


@dataclass(frozen=True)
class GivePotion(CharacterMove):
    type = "give_potion"
    potion: EventId
    to: EventId


@dataclass(frozen=True)
class Brewed(CharacterFact):
    type = "pool.brewed"
    remedy: Remedy
    strength: Successes


@dataclass(frozen=True)
class Drank(CharacterFact):
    type = "pool.drank"
    potion: EventId
    remedy: Remedy
    price: Price


@dataclass(frozen=True)
class PotionGiven(CharacterFact):
    type = "pool.potion_given"
    potion: EventId
    to: EventId


def _gathering(move: GatherHerbs) -> StartProject:
    name = f"Herbs for {move.doses} dose{'s' * (move.doses > 1)}"
    target = move.doses * lore.SUCCESSES_PER_DOSE
    terms = Undertaking(name, "intellect", "Herbalism", move.difficulty, target=target)
    return StartProject(move.character, terms)


def _gather(state: State, move: GatherHerbs, play: Play) -> None:
    start_project(state, _gathering(move), play, herbs=True)


def _ask_to_gather(state: State, move: GatherHerbs, play: Play) -> str:
    return ask_to_start(state, _gathering(move), play)


def _plan_brew(state: State, move: Brew) -> Plan:
    who, recipe = state.character(move.character), lore.RECIPES[move.remedy]
    no_herbs = f"{who.name} {lore.NO_HERBS}"
    return plan(
        state,
        who,
        "brew",
        f"brews a {recipe.name}",
        dice_for(who, "intellect", "Herbalism"),
        Part(recipe.name, recipe.difficulty),
        about=move.remedy,
        objections=[busy(state, who), None if who.points("herbs") else no_herbs],
        then=bottle,
    )


def _brew(state: State, move: Brew, play: Play) -> None:
    planned = _plan_brew(state, move)
    roll(state, planned, move, play)
    change(planned.who, "herbs", -1, "", play)


def bottle(_state: State, kept: KeptRoll, play: Play) -> None:
    remedy = cast("lore.Remedy", kept.check.about)
    play.write(Brewed(kept.who.id, remedy, kept.successes, secret=kept.secret))


def _potion(who: Character, potion: str) -> Potion:
    for held in who.potions:
        if held.id == potion:
            return held
    raise Refusal(f"{who.name} has no such potion.")


def _needless(who: Character, potion: Potion) -> str | None:
    vitals = who.tracked.value
    return {
        "healing": "at full Health" if who.points("health") == who.most("health") else None,
        "blindness": None if vitals.blind else "not blind",
        "deafness": None if vitals.deaf else "not deaf",
    }[potion.remedy]


def _drink(state: State, move: Drink, play: Play) -> None:
    who = state.character(move.character)
    potion = _potion(who, move.potion)
    price = action(state, who).paid(play)
    if needless := _needless(who, potion):
        play.forbid(f"{who.name} is {needless}, so the potion would be wasted.")
    play.write(Drank(who.id, potion.id, potion.remedy, price), potion.id)
    if potion.remedy == "healing":
        change(who, "health", potion.strength, "the potion", play)


def _give(state: State, move: GivePotion, play: Play) -> None:
    potion = _potion(state.character(move.character), move.potion)
    play.write(PotionGiven(move.character, potion.id, state.character(move.to).id), potion.id)


def _ask_to_give(state: State, move: GivePotion, _play: Play) -> str:
    who = state.character(move.character)
    name = lore.RECIPES[_potion(who, move.potion).remedy].name
    return f"{who.name} gives {state.face(move.to).name} a {name}."


def _brewed(state: State, fact: Brewed, event: Event) -> None:
    held = subject(state, fact.character)
    if fact.strength:
        potion = Potion(event.id, fact.remedy, fact.strength)
        update(state, held.id, potions=(*held.potions, potion))


def _take_potion(state: State, fact: Drank | PotionGiven) -> Potion:
    held = subject(state, fact.character)
    for potion in held.potions:
        if potion.id == fact.potion:
            update(state, held.id, potions=tuple(one for one in held.potions if one != potion))
            return potion
    raise Misfit(f"{held.name} used a potion that was already gone.")


def _drank(state: State, fact: Drank, _event: Event) -> None:
    if subject(state, fact.character).dead and not fact.overruled:
        raise Misfit(f"{state.face(fact.character).name} was dead before drinking a potion.")
    _take_potion(state, fact)
    tracked = state.characters[fact.character].tracked
    vitals = replace(
        tracked.value,
        blind=tracked.value.blind and fact.remedy != "blindness",
        deaf=tracked.value.deaf and fact.remedy != "deafness",
    )
    update(state, fact.character, tracked=replace(tracked, value=vitals))
    pay(state, fact.character, fact.price, secret=fact.secret)


def _given(state: State, fact: PotionGiven, _event: Event) -> None:
    subject(state, fact.to)
    potion = _take_potion(state, fact)
    update(state, fact.to, potions=(*state.characters[fact.to].potions, potion))


def _tell_brewed(state: State, fact: Brewed) -> list[JournalLine]:
    if not fact.strength:
        return [aloud(state, fact, "spoils the dose")]
    strength = f" of strength {fact.strength}" if fact.remedy == "healing" else ""
    return [aloud(state, fact, f"bottles a {RECIPES[fact.remedy].name}{strength}")]


RULES: Rules = {
    GatherHerbs: Rule(_gather, intend=_ask_to_gather),
    Brew: rolling(_plan_brew, _brew),
    Drink: Rule(_drink, own=True),
    GivePotion: Rule(_give, intend=_ask_to_give),
}

EFFECTS: Effects = {
    Brewed: Effect(_brewed, _tell_brewed, own=True),
    Drank: Effect(
        _drank,
        lambda state, fact: [in_sight(state, fact, f"drinks a {RECIPES[fact.remedy].name}")],
        own=True,
    ),
    PotionGiven: Effect(
        _given,
        lambda state, fact: [in_sight(state, fact, f"gives {state.face(fact.to).name} a potion")],
    ),
}
