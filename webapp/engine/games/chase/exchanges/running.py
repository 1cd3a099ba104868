"""An exchange is run: the shots, the runs, and then the stress (rules 5, 6, 8 and 10, A12)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.chase.chase import Check, Exchange, Run, Shot
from webapp.engine.games.chase.choices import MOST_RUNNERS, Manoeuvre, Plan
from webapp.engine.games.chase.endings import settle
from webapp.engine.games.chase.exchanges.lineup import (
    Lineup,
    hear_objections,
    line_up,
    run_dice,
    shot_dice,
)
from webapp.engine.games.chase.exchanges.manoeuvres import manoeuvre_in_words, with_minus
from webapp.engine.games.chase.exchanges.outlook import Outlook, outlook
from webapp.engine.games.chase.lore import REMINDER, SEQUENCE
from webapp.engine.games.chase.state import Effects, Rules, State, live_chase
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit
from webapp.engine.records.kinds import EventId, Many
from webapp.engine.records.words import listed
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine, Tray
from webapp.engine.table.moves import Move, TableFact
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule
from webapp.engine.table.totals import add_up


@dataclass(frozen=True)
class RunExchange(Move):
    type = "run_exchange"
    manoeuvre: Manoeuvre | None = None  # None runs the one that was announced.
    plans: Annotated[tuple[Plan, ...], Many("runners in a chase", MOST_RUNNERS)] = ()
    chase: EventId | None = None


@dataclass(frozen=True)
class Exchanged(TableFact):
    type = "chase.exchanged"
    chase: EventId
    exchange: Exchange


def _for_running(state: State, move: RunExchange) -> Lineup:
    return line_up(state, state.under_way(move.chase), move.manoeuvre, move.plans)


def _run_exchange(state: State, move: RunExchange, play: Play) -> None:
    lineup = _for_running(state, move)
    hear_objections(state, lineup, play)

    shots = []
    for attempt in lineup.attempts:
        if terms := attempt.shot():
            check = terms.check(shot_dice(lineup, attempt, play))
            hit = check.value >= check.against.value
            shots.append(Shot(attempt.runner.id, attempt.target, check, hit))
    hits = Counter(shot.prey for shot in shots if shot.hit)

    runs = []
    for attempt in lineup.attempts:
        check = attempt.run().hit(hits[attempt.runner.id]).check(run_dice(lineup, attempt, play))
        shortfall = max(0, check.against.value - check.value)
        runs.append(Run(attempt.runner.id, attempt.way, attempt.mode, check, shortfall))

    chase, number = lineup.chase, lineup.number
    exchange = Exchange(
        number, lineup.manoeuvre, tuple(shots), tuple(runs), lineup.tiring, number % SEQUENCE == 0
    )
    play.write(Exchanged(chase.id, exchange), chase.last)
    settle(chase, chase.after(exchange), play)


def _foresee_running(state: State, move: RunExchange, _play: Play) -> Outlook:
    return outlook(state, _for_running(state, move))


def _exchanged(state: State, fact: Exchanged, event: Event) -> None:
    exchange = fact.exchange
    chase = live_chase(state, fact.chase, *(run.runner for run in exchange.runs))
    if exchange.number != chase.done + 1:
        raise Misfit(f"Exchange {exchange.number} was run twice. The first result stands.")
    after = replace(chase.after(exchange), last=event.id, opened_by=event.id, secret=fact.secret)
    state.chases[chase.id] = after


def _tell_exchanged(state: State, fact: Exchanged) -> Iterator[JournalLine]:
    exchange = fact.exchange
    losses = [f"{state.name(r.runner)} loses {r.shortfall}" for r in exchange.runs if r.shortfall]
    sentences = [
        f"Exchange {exchange.number}: {manoeuvre_in_words(state, exchange.manoeuvre)}",
        *(
            f"{state.name(one.hunter)} {'hits' if one.hit else 'misses'} {state.name(one.prey)}."
            for one in exchange.shots
        ),
        f"{listed(losses)}." if losses else "Everyone makes it.",
    ]
    if exchange.tiring:
        sentences.append(f"Everyone tires by {exchange.tiring}.")
    if exchange.ends_sequence:
        sentences.append(f"The sequence ends. {REMINDER}")
    yield JournalLine(" ".join(sentences), EVERYONE)
    yield from (_working(state, one.hunter, "shot", one.check) for one in exchange.shots)
    yield from (_working(state, one.runner, "run", one.check) for one in exchange.runs)


def _working(state: State, runner: str, what: str, check: Check) -> JournalLine:
    label = f"{state.name(runner)}’s {what}"
    return JournalLine(
        f"{label}: {with_minus(check.value)} against {check.against.value}.",
        state.seat_of(runner) or GMS,
        tuple(map(Tray, check.throws)),
        (add_up(label, *check.roll.parts, *check.modifiers),),
    )


RULES: Rules = {
    RunExchange: Rule(_run_exchange, preview=_foresee_running),
}

EFFECTS: Effects = {
    Exchanged: Effect(_exchanged, _tell_exchanged),
}
