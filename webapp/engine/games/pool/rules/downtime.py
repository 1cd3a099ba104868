"""Between fights: rest, meditation, extended rolls and potions (rules 17, 23, 26, 27, 49 to 52)."""

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.effects.cast import change_in_words
from webapp.engine.games.pool.moves.downtime import (
    Adjust,
    Brew,
    Counted,
    Drink,
    EndProject,
    GatherHerbs,
    GivePotion,
    Meditate,
    RestParty,
    StartProject,
    Undertaking,
    Work,
)
from webapp.engine.games.pool.rules import actions, points
from webapp.engine.games.pool.rules.plans import Plan, dice_for, plan
from webapp.engine.games.pool.rules.rolling import Rules, roll, rolling
from webapp.engine.games.pool.state import Character, Potion, Project, State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule
from webapp.engine.table.totals import Part

MOST_PROJECTS = 20


def _busy(state: State, who: Character) -> str | None:
    return f"{who.name} has no time for that in a fight." if who.id in state.fighters else None


def _with_room(state: State, move: Adjust, play: Play) -> Character:
    who = state.character(move.character)
    had = who.points(move.what)
    if not move.by or had == (who.most(move.what) if move.by > 0 else 0):
        raise Refusal(f"{who.name}’s {move.what.title()} is already {had}.")
    if who.dead:
        play.forbid(f"{who.name} is dead.")
    return who


def _adjust(state: State, move: Adjust, play: Play) -> None:
    points.change(_with_room(state, move, play), move.what, move.by, move.reason, play)


def _ask_to_adjust(state: State, move: Adjust, play: Play) -> str:
    change = change_in_words(move.what, move.by, move.reason)
    return f"{_with_room(state, move, play).name} {change}."


def _rest(state: State, move: RestParty, play: Play) -> None:
    """A point of Soul a night (A16), and of Health if the GM grants it (A21)."""
    regained: tuple[Counted, ...] = ("soul", "health") if move.heal else ("soul",)
    gains = [
        (who, what)
        for who in state.characters.values()
        for what in regained
        if not (who.npc or who.dead) and who.points(what) < who.most(what)
    ]
    if not gains:
        raise Refusal("Nobody in the party has anything to regain.")
    if fighting := [one for one in map(state.face, state.fighters) if not (one.npc or one.dead)]:
        play.forbid(f"{fighting[0].name} is in a fight. End it before the party sleeps.")
    for who, what in gains:
        points.change(who, what, 1, "a night’s rest", play)


def _plan_meditation(state: State, move: Meditate) -> Plan:
    who, name = state.character(move.character), move.resource.title()
    difficulty = [Part("Meditation", lore.USUAL_DIFFICULTY)]
    if move.patron_site:
        if move.resource != "divinity":
            raise Refusal("A patron’s site helps only with Divinity.")
        difficulty.append(Part("The patron’s site", -lore.PATRON_DISCOUNT))
    return plan(
        state,
        who,
        "meditation",
        f"meditates on {name} for an hour",
        dice_for(who, move.resource),
        *difficulty,
        about=move.resource,
        objections=[_busy(state, who)],
    )


def _terms(move: StartProject | GatherHerbs) -> Undertaking:
    if isinstance(move, StartProject):
        return move.terms
    name = f"Herbs for {move.doses} dose{'s' * (move.doses > 1)}"
    target = move.doses * lore.SUCCESSES_PER_DOSE
    return Undertaking(name, "intellect", "Herbalism", move.difficulty, target=target)


def _free_to_start(state: State, character: str, play: Play) -> Character:
    who = state.character(character)
    if len(who.projects) >= MOST_PROJECTS:
        raise Refusal(f"{who.name} has {MOST_PROJECTS} extended rolls. Put one away first.")
    if who.dead:
        play.forbid(f"{who.name} is dead.")
    return who


def _start(state: State, move: StartProject | GatherHerbs, play: Play) -> None:
    who, terms = _free_to_start(state, move.character, play), _terms(move)
    dice_for(who, terms.talent, terms.skill)
    play.write(facts.ProjectStarted(who.id, terms, isinstance(move, GatherHerbs)))


def _ask_to_start(state: State, move: StartProject | GatherHerbs, play: Play) -> str:
    who, terms = _free_to_start(state, move.character, play), _terms(move)
    pool = " + ".join(part.label for part in dice_for(who, terms.talent, terms.skill))
    target = f", {terms.target} successes" if terms.target else ""
    return f"{who.name} begins “{terms.name}”: {pool} at difficulty {terms.difficulty}{target}."


def _project(who: Character, project: str) -> Project:
    for held in who.projects:
        if held.id == project:
            return held
    raise Refusal(f"{who.name} has no such extended roll.")


def _plan_work(state: State, move: Work) -> Plan:
    who = state.character(move.character)
    project = _project(who, move.project)
    terms = project.terms
    return plan(
        state,
        who,
        "project",
        f"spends {terms.interval} on “{terms.name}”",
        dice_for(who, terms.talent, terms.skill),
        Part("Named by the GM", terms.difficulty),
        about=project.id,
        objections=[
            _busy(state, who),
            f"“{terms.name}” is finished." if project.done else None,
            f"All {terms.limit} rolls have been made." if project.out_of_time else None,
        ],
        because=(project.id,),
    )


def _end(state: State, move: EndProject, play: Play) -> None:
    project = _project(state.character(move.character), move.project)
    play.write(facts.ProjectEnded(move.character, project.id), project.id)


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
        objections=[_busy(state, who), None if who.points("herbs") else no_herbs],
    )


def _brew(state: State, move: Brew, play: Play) -> None:
    planned = _plan_brew(state, move)
    roll(state, planned, move, play)
    points.change(planned.who, "herbs", -1, "", play)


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
    price = actions.action(state, who).paid(play)
    if needless := _needless(who, potion):
        play.forbid(f"{who.name} is {needless}, so the potion would be wasted.")
    play.write(facts.Drank(who.id, potion.id, potion.remedy, price), potion.id)
    if potion.remedy == "healing":
        points.change(who, "health", potion.strength, "the potion", play)


def _give(state: State, move: GivePotion, play: Play) -> None:
    potion = _potion(state.character(move.character), move.potion)
    play.write(facts.PotionGiven(move.character, potion.id, state.character(move.to).id), potion.id)


def _ask_to_give(state: State, move: GivePotion, _play: Play) -> str:
    who = state.character(move.character)
    name = lore.RECIPES[_potion(who, move.potion).remedy].name
    return f"{who.name} gives {state.face(move.to).name} a {name}."


RULES: Rules = {
    Adjust: Rule(_adjust, intend=_ask_to_adjust),
    RestParty: Rule(_rest),
    Meditate: rolling(_plan_meditation),
    StartProject: Rule(_start, intend=_ask_to_start),
    GatherHerbs: Rule(_start, intend=_ask_to_start),
    Work: rolling(_plan_work),
    EndProject: Rule(_end, own=True),
    Brew: rolling(_plan_brew, _brew),
    Drink: Rule(_drink, own=True),
    GivePotion: Rule(_give, intend=_ask_to_give),
}
