"""An exchange, in its order: the manoeuvre, the choices, the shots, the runs, the stress (A12)."""

from collections import Counter
from dataclasses import replace

from webapp.engine.games.chase import facts, moves, roller
from webapp.engine.games.chase.attempts import Attempt
from webapp.engine.games.chase.chase import SEQUENCE
from webapp.engine.games.chase.choices import Plan
from webapp.engine.games.chase.endings import settle
from webapp.engine.games.chase.lineup import Lineup, line_up, manoeuvre_objections
from webapp.engine.games.chase.outlook import Outlook, outlook
from webapp.engine.games.chase.roller import Rolled
from webapp.engine.games.chase.state import State
from webapp.engine.games.chase.tellings import manoeuvre_in_words
from webapp.engine.records.errors import Refusal
from webapp.engine.table.moves import Move
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule


def _for_declaring(state: State, move: moves.Declare) -> Lineup:
    manoeuvre = replace(move.manoeuvre, leader=move.character)
    return line_up(state, state.running_in(move.character), manoeuvre)


def _intend_to_declare(state: State, move: moves.Declare, play: Play) -> str:
    lineup = _for_declaring(state, move)
    _hear_objections(state, lineup, play)
    return manoeuvre_in_words(state, lineup.manoeuvre)


def _declare(state: State, move: moves.Declare, play: Play) -> None:
    lineup = _for_declaring(state, move)
    _hear_objections(state, lineup, play)
    play.write(facts.Declared(lineup.chase.id, lineup.number, lineup.manoeuvre), lineup.chase.last)


def _for_answering(state: State, move: moves.Answer) -> Lineup:
    plan = Plan(move.character, move.choice, total=move.total, shot_total=move.shot_total)
    lineup = line_up(state, state.running_in(move.character), None, [plan])
    return replace(lineup, attempts=tuple(one for one in lineup.attempts if one.plan is plan))


def _answer(state: State, move: moves.Answer, play: Play) -> None:
    state.member(move.character)
    lineup = _for_answering(state, move)
    (attempt,) = lineup.attempts
    if move.character in lineup.entries:
        play.forbid(f"{attempt.sheet.name} has rolled for this exchange already.")
    _hear_objections(state, lineup, play)
    lineup = replace(lineup, entries={})
    shot = _shot_dice(lineup, attempt, play) if move.choice.shoots else None
    run = _run_dice(lineup, attempt, play)
    choice = replace(move.choice, target=attempt.target if shot else None)
    if declared := lineup.chase.declared:
        play.write(facts.Answered(move.character, declared.id, choice, run, shot), declared.id)


def _for_running(state: State, move: moves.RunExchange) -> Lineup:
    return line_up(state, state.under_way(move.chase), move.manoeuvre, move.plans)


def _run_exchange(state: State, move: moves.RunExchange, play: Play) -> None:
    lineup = _for_running(state, move)
    _hear_objections(state, lineup, play)

    shots = []
    for attempt in lineup.attempts:
        if terms := attempt.shot():
            check = terms.check(_shot_dice(lineup, attempt, play))
            hit = check.value >= check.against.value
            shots.append(facts.Shot(attempt.runner.id, attempt.target, check, hit))
    hits = Counter(shot.prey for shot in shots if shot.hit)

    runs = []
    for attempt in lineup.attempts:
        check = attempt.run().hit(hits[attempt.runner.id]).check(_run_dice(lineup, attempt, play))
        shortfall = max(0, check.against.value - check.value)
        runs.append(facts.Run(attempt.runner.id, attempt.way, attempt.mode, check, shortfall))

    chase, number = lineup.chase, lineup.number
    exchange = facts.Exchange(
        number, lineup.manoeuvre, tuple(shots), tuple(runs), lineup.tiring, number % SEQUENCE == 0
    )
    play.write(facts.Exchanged(chase.id, exchange), chase.last)
    settle(chase, chase.after(exchange), play)


def _hear_objections(state: State, lineup: Lineup, play: Play) -> None:
    for objection in manoeuvre_objections(state, lineup):
        play.forbid(objection)
    for attempt in lineup.attempts:
        if attempt.plan.shot_total is not None and not attempt.choice.shoots:
            raise Refusal(f"{attempt.sheet.name} has a total for a shot, but is not shooting.")
        for objection in attempt.objections():
            play.forbid(objection)


def _shot_dice(lineup: Lineup, attempt: Attempt, play: Play) -> Rolled:
    entry, typed = lineup.entries.get(attempt.runner.id), attempt.plan.shot_total
    if entry and entry.shot and typed is None:
        return entry.shot
    return roller.roll(attempt.settings, play, f"{attempt.sheet.name}’s shot", typed)


def _run_dice(lineup: Lineup, attempt: Attempt, play: Play) -> Rolled:
    entry, typed = lineup.entries.get(attempt.runner.id), attempt.plan.total
    if entry and typed is None:
        return entry.run
    return roller.roll(attempt.settings, play, f"{attempt.sheet.name}’s run", typed)


def _foresee_declaring(state: State, move: moves.Declare, _play: Play) -> Outlook:
    return outlook(state, _for_declaring(state, move))


def _foresee_answering(state: State, move: moves.Answer, _play: Play) -> Outlook:
    return outlook(state, _for_answering(state, move))


def _foresee_running(state: State, move: moves.RunExchange, _play: Play) -> Outlook:
    return outlook(state, _for_running(state, move))


RULES: dict[type[Move], Rule[State]] = {
    moves.Declare: Rule(_declare, intend=_intend_to_declare, preview=_foresee_declaring),
    moves.Answer: Rule(_answer, own=True, preview=_foresee_answering),
    moves.RunExchange: Rule(_run_exchange, preview=_foresee_running),
}
