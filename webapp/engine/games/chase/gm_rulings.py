"""A GM changes a runner's stress by hand (A20)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.chase.endings import settle
from webapp.engine.games.chase.state import Effects, Rules, State, keep, live_chase
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Remark, Whole
from webapp.engine.table.journal import EVERYONE, JournalLine
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule

Change = Annotated[int, Whole("A change of stress", -10_000, 10_000)]


@dataclass(frozen=True)
class AdjustStress(CharacterMove):
    type = "adjust_stress"
    by: Change
    reason: Remark = ""
    chase: EventId | None = None


@dataclass(frozen=True)
class StressAdjusted(CharacterFact):
    type = "chase.adjusted"
    chase: EventId
    by: Change
    reason: Remark = ""
    of_full: bool = False  # The starting stress changes too.


def _adjust(state: State, move: AdjustStress, play: Play) -> None:
    chase = state.under_way(move.chase)
    runner = chase.runners.get(move.character)
    elsewhere = state.chase_of(move.character) not in (None, chase)
    if runner is None or runner.left or elsewhere:
        raise Refusal(f"{state.name(move.character)} is not in this chase.")
    if not move.by:
        raise Refusal("Say by how much the stress changes, such as 2 or −1.")
    play.write(StressAdjusted(runner.id, chase.id, move.by, move.reason), chase.last)
    settle(chase, chase.having(runner.changed(chase.done, move.by)), play)


def _adjusted(state: State, fact: StressAdjusted, event: Event) -> None:
    chase = live_chase(state, fact.chase, fact.character)
    runner = chase.runners[fact.character].changed(chase.done, fact.by)
    if fact.of_full:
        runner = replace(runner, full=runner.full + fact.by)
    keep(state, chase.having(runner), event)


def _tell_adjusted(state: State, fact: StressAdjusted) -> Iterator[JournalLine]:
    change = f"{'gains' if fact.by > 0 else 'loses'} {abs(fact.by)} stress"
    reason = f" ({fact.reason})" if fact.reason else ""
    yield JournalLine(
        f"By the GM’s ruling, {state.name(fact.character)} {change}{reason}.", EVERYONE
    )


RULES: Rules = {
    AdjustStress: Rule(_adjust),
}

EFFECTS: Effects = {
    StressAdjusted: Effect(_adjusted, _tell_adjusted),
}
