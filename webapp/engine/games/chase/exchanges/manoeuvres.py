"""The prey announces a manoeuvre, and each runner answers it with a choice and dice (rule 4)."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from webapp.engine.games.chase.chase import Declaration, Entry
from webapp.engine.games.chase.choices import Choice, Manoeuvre, Plan, Typed
from webapp.engine.games.chase.exchanges.lineup import (
    Lineup,
    hear_objections,
    line_up,
    run_dice,
    shot_dice,
)
from webapp.engine.games.chase.exchanges.outlook import Outlook, outlook
from webapp.engine.games.chase.roller import Rolled
from webapp.engine.games.chase.state import Effects, Rules, State, keep, live_chase
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit
from webapp.engine.records.kinds import Counter, EventId
from webapp.engine.records.words import listed
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine, Tray
from webapp.engine.table.moves import CharacterFact, CharacterMove, TableFact
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule


@dataclass(frozen=True)
class Declare(CharacterMove):
    """Announce a prey's manoeuvre, so that phones can answer it."""

    type = "declare"
    manoeuvre: Manoeuvre


@dataclass(frozen=True)
class Answer(CharacterMove):
    """One runner's choice and dice, for the manoeuvre that was announced."""

    type = "answer"
    choice: Choice = field(default_factory=Choice)
    total: Typed | None = None
    shot_total: Typed | None = None


@dataclass(frozen=True)
class Declared(TableFact):
    type = "chase.declared"
    chase: EventId
    number: Counter
    manoeuvre: Manoeuvre


@dataclass(frozen=True)
class Answered(CharacterFact):
    """It has no effect of its own: the exchange, when the GM runs it, takes these dice."""

    type = "chase.answered"
    declaration: EventId
    choice: Choice
    run: Rolled
    shot: Rolled | None = None


def _for_declaring(state: State, move: Declare) -> Lineup:
    manoeuvre = replace(move.manoeuvre, leader=move.character)
    return line_up(state, state.running_in(move.character), manoeuvre)


def _intend_to_declare(state: State, move: Declare, play: Play) -> str:
    lineup = _for_declaring(state, move)
    hear_objections(state, lineup, play)
    return manoeuvre_in_words(state, lineup.manoeuvre)


def _declare(state: State, move: Declare, play: Play) -> None:
    lineup = _for_declaring(state, move)
    hear_objections(state, lineup, play)
    play.write(Declared(lineup.chase.id, lineup.number, lineup.manoeuvre), lineup.chase.last)


def _foresee_declaring(state: State, move: Declare, _play: Play) -> Outlook:
    return outlook(state, _for_declaring(state, move))


def _for_answering(state: State, move: Answer) -> Lineup:
    plan = Plan(move.character, move.choice, total=move.total, shot_total=move.shot_total)
    lineup = line_up(state, state.running_in(move.character), None, [plan])
    return replace(lineup, attempts=tuple(one for one in lineup.attempts if one.plan is plan))


def _answer(state: State, move: Answer, play: Play) -> None:
    state.member(move.character)
    lineup = _for_answering(state, move)
    (attempt,) = lineup.attempts
    if move.character in lineup.entries:
        play.forbid(f"{attempt.sheet.name} has rolled for this exchange already.")
    hear_objections(state, lineup, play)
    lineup = replace(lineup, entries={})
    shot = shot_dice(lineup, attempt, play) if move.choice.shoots else None
    run = run_dice(lineup, attempt, play)
    choice = replace(move.choice, target=attempt.target if shot else None)
    if declared := lineup.chase.declared:
        play.write(Answered(move.character, declared.id, choice, run, shot), declared.id)


def _foresee_answering(state: State, move: Answer, _play: Play) -> Outlook:
    return outlook(state, _for_answering(state, move))


def _declared(state: State, fact: Declared, event: Event) -> None:
    chase = live_chase(state, fact.chase)
    if chase.declared or fact.number != chase.done + 1:
        raise Misfit(f"Exchange {fact.number} was opened twice. The first manoeuvre stands.")
    keep(state, replace(chase, declared=Declaration(event.id, fact.manoeuvre)), event)


def _answered(state: State, fact: Answered, _event: Event) -> None:
    """An answer that arrives after its exchange was run changes nothing, and is no clash."""
    chase = state.chase_of(fact.character)
    if chase and chase.declared and chase.declared.id == fact.declaration:
        entry = Entry(fact.choice, fact.run, fact.shot)
        entries = {**chase.declared.entries, fact.character: entry}
        state.chases[chase.id] = replace(chase, declared=replace(chase.declared, entries=entries))


def manoeuvre_in_words(state: State, manoeuvre: Manoeuvre) -> str:
    clauses = [f"{state.name(manoeuvre.leader)} names difficulty {manoeuvre.difficulty}"]
    if manoeuvre.attribute != "dex":
        clauses[0] += f" with {manoeuvre.attribute.title()}"
    if manoeuvre.mode:
        clauses.append(f"uses {manoeuvre.mode}")
    if manoeuvre.cancels:
        clauses.append(f"takes a route that cancels {listed(manoeuvre.cancels)}")
    if manoeuvre.hampers:
        clauses.append("hampers the route")
    described = manoeuvre.description.strip()
    return f"{listed(clauses)}." + (f" “{described}”" if described else "")


def with_minus(number: int) -> str:
    return str(number).replace("-", "−")


def _tell_declared(state: State, fact: Declared) -> Iterator[JournalLine]:
    yield JournalLine(
        f"For exchange {fact.number}, {manoeuvre_in_words(state, fact.manoeuvre)}", EVERYONE
    )


def _tell_answered(state: State, fact: Answered) -> Iterator[JournalLine]:
    shot = f"{with_minus(fact.shot.total)} for a shot and " if fact.shot else ""
    text = f"{state.name(fact.character)} rolled {shot}{with_minus(fact.run.total)} for the run."
    trays = tuple(Tray(throw) for throw in fact.throws if throw.faces)
    yield JournalLine(text, state.seat_of(fact.character) or GMS, trays)


RULES: Rules = {
    Declare: Rule(_declare, intend=_intend_to_declare, preview=_foresee_declaring),
    Answer: Rule(_answer, own=True, preview=_foresee_answering),
}

EFFECTS: Effects = {
    Declared: Effect(_declared, _tell_declared),
    Answered: Effect(_answered, _tell_answered, own=True),
}
