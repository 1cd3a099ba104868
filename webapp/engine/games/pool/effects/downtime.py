"""Extended rolls and potions."""

from dataclasses import replace

from webapp.engine.games.pool import facts
from webapp.engine.games.pool.effects import fight
from webapp.engine.games.pool.effects.common import (
    Effects,
    aloud,
    aside,
    change_points,
    in_sight,
    subject,
    update,
)
from webapp.engine.games.pool.lore import RECIPES
from webapp.engine.games.pool.state import Potion, Project, State
from webapp.engine.games.pool.successes import in_words
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit
from webapp.engine.table.journal import JournalLine
from webapp.engine.table.rules import Effect


def _start(state: State, fact: facts.ProjectStarted, event: Event) -> None:
    held = subject(state, fact.character)
    update(state, held.id, projects=(*held.projects, Project(event.id, fact.terms, fact.herbs)))


def _progress(state: State, fact: facts.Progressed, event: Event) -> None:
    """Doses follow the sum, which an undone or late roll may change from what the roller saw."""
    held = subject(state, fact.character)
    if all(project.id != fact.project for project in held.projects):
        raise Misfit(f"{held.name} worked on an extended roll that had been put away.")
    projects = tuple(
        replace(one, progress=one.progress + fact.successes, rolls=one.rolls + 1)
        if one.id == fact.project
        else one
        for one in held.projects
    )
    update(state, held.id, projects=projects)
    if doses := sum(one.doses for one in projects) - sum(one.doses for one in held.projects):
        change_points(state, held.id, "herbs", doses, fact.seen, event)


def _end(state: State, fact: facts.ProjectEnded, _event: Event) -> None:
    held = subject(state, fact.character)
    update(state, held.id, projects=tuple(one for one in held.projects if one.id != fact.project))


def _brew(state: State, fact: facts.Brewed, event: Event) -> None:
    held = subject(state, fact.character)
    if fact.strength:
        potion = Potion(event.id, fact.remedy, fact.strength)
        update(state, held.id, potions=(*held.potions, potion))


def _take_potion(state: State, fact: facts.Drank | facts.PotionGiven) -> Potion:
    held = subject(state, fact.character)
    for potion in held.potions:
        if potion.id == fact.potion:
            update(state, held.id, potions=tuple(one for one in held.potions if one != potion))
            return potion
    raise Misfit(f"{held.name} used a potion that was already gone.")


def _drink(state: State, fact: facts.Drank, _event: Event) -> None:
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
    fight.pay(state, fact.character, fact.price, secret=fact.secret)


def _give(state: State, fact: facts.PotionGiven, _event: Event) -> None:
    subject(state, fact.to)
    potion = _take_potion(state, fact)
    update(state, fact.to, potions=(*state.characters[fact.to].potions, potion))


def _tell_brewed(state: State, fact: facts.Brewed) -> list[JournalLine]:
    if not fact.strength:
        return [aloud(state, fact, "spoils the dose")]
    strength = f" of strength {fact.strength}" if fact.remedy == "healing" else ""
    return [aloud(state, fact, f"bottles a {RECIPES[fact.remedy].name}{strength}")]


EFFECTS: Effects = {
    facts.ProjectStarted: Effect(
        _start, lambda state, fact: [aside(state, fact, f"begins: {fact.terms.name}")]
    ),
    facts.Progressed: Effect(
        _progress,
        lambda state, fact: [aside(state, fact, f"has {in_words(fact.reached)} in all")],
        own=True,
    ),
    facts.ProjectEnded: Effect(
        _end, lambda state, fact: [aside(state, fact, "puts an extended roll away")], own=True
    ),
    facts.Brewed: Effect(_brew, _tell_brewed, own=True),
    facts.Drank: Effect(
        _drink,
        lambda state, fact: [in_sight(state, fact, f"drinks a {RECIPES[fact.remedy].name}")],
        own=True,
    ),
    facts.PotionGiven: Effect(
        _give,
        lambda state, fact: [in_sight(state, fact, f"gives {state.face(fact.to).name} a potion")],
    ),
}
