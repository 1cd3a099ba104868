"""The way back from a player's latest moves.

A phone holds no log, so it could not take back a move that its view already includes. Its view
therefore says what each such move changed in what the player knows.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from webapp.engine import records
from webapp.engine.log.event import Event
from webapp.engine.log.seats import Seat
from webapp.engine.table.journal import SHOWN, Step, TableState
from webapp.engine.table.rules import S, TableRules

_NOT_THE_GAMES = frozenset(one.name for one in fields(TableState))


@dataclass(frozen=True)
class Was:
    """A place in the shared state, and what it held before a move."""

    path: tuple[str, ...]
    value: Any = None
    absent: bool = False


def snapshot(state: TableState) -> dict[str, Any]:
    """The game's own fields. Their records are frozen, so a shallow copy of each will do."""
    return {name: copy(one) for name, one in vars(state).items() if name not in _NOT_THE_GAMES}


def record(state: TableState, event: Event, before: dict[str, Any], *, follows: bool) -> None:
    steps, after = state.steps.get(event.seat, ()), snapshot(state)
    if not follows:
        state.steps[event.seat] = (*steps, Step(event.id, before, after))[-SHOWN:]
    elif steps and (steps[-1].move,) == event.because[:1]:
        state.steps[event.seat] = (*steps[:-1], replace(steps[-1], after=after))


def ways_back(
    rules: TableRules[S], state: S, seat: Seat, moves: set[str]
) -> dict[str, tuple[Was, ...]]:
    ways = {}
    for step in state.steps.get(seat.id, ()):
        if step.move in moves:
            before = rules.share(rules.state(**step.before), seat)
            after = rules.share(rules.state(**step.after), seat)
            ways[step.move] = tuple(_differences(before, after, ()))
    return ways


def _differences(before: Any, after: Any, path: tuple[str, ...]) -> Iterator[Was]:
    if before == after:
        return
    if is_dataclass(before) and type(before) is type(after):
        for name in (one.name for one in fields(before)):
            yield from _differences(getattr(before, name), getattr(after, name), (*path, name))
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in sorted({*before, *after}):
            if key not in before:
                yield Was((*path, key), absent=True)
            elif key not in after:
                yield Was((*path, key), records.dump(before[key]))
            else:
                yield from _differences(before[key], after[key], (*path, key))
    else:
        yield Was(path, records.dump(before))


def put_back(known: Any, was: Was) -> Any:
    """A copy of the shared state, as JSON data, with one place as it was."""
    if not isinstance(known, dict):
        return known  # The place has gone since.
    key, *deeper = was.path
    if deeper:
        inner = replace(was, path=tuple(deeper))
        return {**known, key: put_back(known[key], inner)} if key in known else known
    if was.absent:
        return {name: value for name, value in known.items() if name != key}
    return {**known, key: was.value}
