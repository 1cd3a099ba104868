"""The pieces of a mystery as replay keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from webapp.engine.games.lives.mystery.facts import THE_PLOT, ClueWritten, Lock, Written
from webapp.engine.games.lives.mystery.pieces import Plot
from webapp.engine.records.edits import Edited, Unseen
from webapp.engine.records.errors import Misfit

R = TypeVar("R")


@dataclass(frozen=True)
class Piece:
    record: Edited[Any]
    first: str  # Voiding this event removes the piece.
    lock: Lock | None = None


Book = Mapping[str, Piece]


def all_of(book: Book, kind: type[R]) -> dict[str, R]:
    return {key: one.record.value for key, one in book.items() if type(one.record.value) is kind}


def plot_of(book: Book) -> Plot:
    plot: Plot = book[THE_PLOT].record.value if THE_PLOT in book else Plot()
    return plot


def written(before: Piece | None, event: str, fact: Written) -> tuple[Piece, list[Unseen]]:
    is_plot = fact.kind is Plot
    if before is None and (is_plot or "name" in fact.changes):
        before = Piece(Edited(fact.kind(**fact.changes)), event)
    if not (before and type(before.record.value) is fact.kind and is_plot == (fact.id == THE_PLOT)):
        raise Misfit("A part of the mystery was edited that is not in the game.")
    record, unseen = before.record.override(event, fact.changes, fact.replaces)
    lock = fact.lock if isinstance(fact, ClueWritten) and "opens" in fact.changes else before.lock
    return replace(before, record=record, lock=lock), unseen
