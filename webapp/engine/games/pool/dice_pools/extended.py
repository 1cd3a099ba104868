"""Extended Actions: one roll an interval, until a target is reached (rule 17)."""

from dataclasses import dataclass, replace

from webapp.engine.games.pool.actions.costs import busy
from webapp.engine.games.pool.character import Character, Project, Undertaking
from webapp.engine.games.pool.dice_pools.plans import KeptRoll, Plan, dice_for, plan
from webapp.engine.games.pool.dice_pools.rolling import Rolling, in_vain, rolling
from webapp.engine.games.pool.dice_pools.successes import Successes, in_words
from webapp.engine.games.pool.resources import Seen, change_points
from webapp.engine.games.pool.state import Effects, Rules, State, subject, update
from webapp.engine.games.pool.wording import aside
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.dice import Amount
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule
from webapp.engine.table.totals import Part

MOST_PROJECTS = 20


@dataclass(frozen=True)
class StartProject(CharacterMove):
    type = "start_project"
    terms: Undertaking


@dataclass(frozen=True)
class Work(Rolling):
    type = "work"
    project: EventId


@dataclass(frozen=True)
class EndProject(CharacterMove):
    type = "end_project"
    project: EventId


@dataclass(frozen=True)
class ProjectStarted(CharacterFact):
    type = "pool.project_started"
    terms: Undertaking
    herbs: bool


@dataclass(frozen=True)
class Progressed(CharacterFact):
    type = "pool.progressed"
    project: EventId
    successes: Successes
    reached: Amount
    seen: Seen  # Of the herbs, which follow the progress.


@dataclass(frozen=True)
class ProjectEnded(CharacterFact):
    type = "pool.project_ended"
    project: EventId


def _free_to_start(state: State, character: str, play: Play) -> Character:
    who = state.character(character)
    if len(who.projects) >= MOST_PROJECTS:
        raise Refusal(f"{who.name} has {MOST_PROJECTS} extended rolls. Put one away first.")
    if who.dead:
        play.forbid(f"{who.name} is dead.")
    return who


def start_project(state: State, move: StartProject, play: Play, *, herbs: bool = False) -> None:
    who, terms = _free_to_start(state, move.character, play), move.terms
    dice_for(who, terms.talent, terms.skill)
    play.write(ProjectStarted(who.id, terms, herbs))


def ask_to_start(state: State, move: StartProject, play: Play) -> str:
    who, terms = _free_to_start(state, move.character, play), move.terms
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
            busy(state, who),
            f"“{terms.name}” is finished." if project.done else None,
            f"All {terms.limit} rolls have been made." if project.out_of_time else None,
        ],
        because=(project.id,),
        then=progress,
    )


def progress(_state: State, kept: KeptRoll, play: Play) -> None:
    who, successes = kept.who, kept.successes
    project = next((one for one in who.projects if one.id == kept.check.about), None)
    if project is None:
        in_vain(kept, "that extended roll was put away", play)
        return
    reached, seen = project.progress + successes, who.seen("herbs")
    play.write(Progressed(who.id, project.id, successes, reached, seen, secret=kept.secret))


def _end(state: State, move: EndProject, play: Play) -> None:
    project = _project(state.character(move.character), move.project)
    play.write(ProjectEnded(move.character, project.id), project.id)


def _started(state: State, fact: ProjectStarted, event: Event) -> None:
    held = subject(state, fact.character)
    update(state, held.id, projects=(*held.projects, Project(event.id, fact.terms, fact.herbs)))


def _progressed(state: State, fact: Progressed, event: Event) -> None:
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


def _ended(state: State, fact: ProjectEnded, _event: Event) -> None:
    held = subject(state, fact.character)
    update(state, held.id, projects=tuple(one for one in held.projects if one.id != fact.project))


RULES: Rules = {
    StartProject: Rule(start_project, intend=ask_to_start),
    Work: rolling(_plan_work),
    EndProject: Rule(_end, own=True),
}


EFFECTS: Effects = {
    ProjectStarted: Effect(
        _started, lambda state, fact: [aside(state, fact, f"begins: {fact.terms.name}")]
    ),
    Progressed: Effect(
        _progressed,
        lambda state, fact: [aside(state, fact, f"has {in_words(fact.reached)} in all")],
        own=True,
    ),
    ProjectEnded: Effect(
        _ended, lambda state, fact: [aside(state, fact, "puts an extended roll away")], own=True
    ),
}
