"""Keeping a cast, in any game: its size, its extras, and edits of its sheets and settings.

A rule asks `edit_of` what to write, and the fact's effect is `overridden`. A void edit must still
be noted, with `Edited.skip`, since later edits name it in place of what it replaced.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Any, Protocol, TypeVar

from webapp.engine.log.event import Event
from webapp.engine.play.clashes import clashes_of
from webapp.engine.records.edits import Edited, Replaces, Unseen
from webapp.engine.records.errors import Refusal
from webapp.engine.table.journal import JournalLine, TableState
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.rules import Effect

MOST_CHARACTERS = 500
LONGEST_STEM = 74  # Leaves room in a name for its number.

AnySheet = TypeVar("AnySheet", bound=Any)  # A record with a `name`.


@dataclass(frozen=True)
class Retire(CharacterMove):
    type = "retire"


class Edit(Protocol):
    """A game's fact that sets some fields of a record."""

    @property
    def changes(self) -> Mapping[str, Any]: ...

    @property
    def replaces(self) -> Replaces: ...


def check_room(size: int, most: int = MOST_CHARACTERS, what: str = "characters") -> None:
    if size > most:
        raise Refusal(f"A game can have at most {most:,} {what}. Remove some first.")


def numbered(name: str, taken: Iterable[str], first: int = 1) -> Iterator[str]:
    """Guard 1, Guard 2 and so on, past those that are taken."""
    folded = {one.casefold() for one in taken}
    names = (f"{name[:LONGEST_STEM]} {number}" for number in count(first))
    return (one for one in names if one.casefold() not in folded)


def extras(sheet: AnySheet, how_many: int, taken: Iterable[str]) -> list[AnySheet]:
    """Numbered copies of a sheet."""
    return [replace(sheet, name=name) for name in islice(numbered(sheet.name, taken), how_many)]


def edit_of(
    held: Edited[Any], wanted: object, names: Iterable[str]
) -> tuple[dict[str, Any], Replaces] | None:
    """The `changes` and `replaces` that make these fields as in `wanted`, unless they are."""
    changes = held.differing({name: getattr(wanted, name) for name in names})
    return (changes, held.seen(changes)) if changes else None


def overridden(
    state: TableState, held: Edited[Any], edit: Edit, event: str, whose: str = ""
) -> Edited[Any]:
    """The record after an edit. A change that it crossed is noted under `whose`, or its name."""
    edited, unseen = held.override(event, edit.changes, edit.replaces)
    note_crossed(state, unseen, whose or edited.value.name)
    return edited


def note_crossed(state: TableState, unseen: Iterable[Unseen], whose: str) -> None:
    state.clashes.extend(clashes_of(unseen, whose))


def settings_effect(called: str, tell: Callable[[Any, Any], Iterable[JournalLine]]) -> Effect[Any]:
    """Of an edit of the settings, for a state that holds them in `edited_settings`."""

    def apply(state: Any, edit: Edit, event: Event) -> None:
        state.edited_settings = overridden(state, state.edited_settings, edit, event.id, called)

    def skip(state: Any, edit: Edit, event: Event) -> None:
        state.edited_settings = state.edited_settings.skip(event.id, edit.replaces)

    return Effect(apply, tell, skip=skip)
