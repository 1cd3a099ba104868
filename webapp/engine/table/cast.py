"""Keeping a cast: its size, its names, and edits that crossed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from webapp.engine.play.clashes import clashes_of
from webapp.engine.records.edits import Unseen
from webapp.engine.records.errors import Refusal
from webapp.engine.table.journal import TableState
from webapp.engine.table.moves import CharacterMove

MOST_CHARACTERS = 500
LONGEST_STEM = 74  # Leaves room in a name for its number.


@dataclass(frozen=True)
class Retire(CharacterMove):
    type = "retire"


def check_room(size: int, most: int = MOST_CHARACTERS, what: str = "characters") -> None:
    if size > most:
        raise Refusal(f"A game can have at most {most:,} {what}. Remove some first.")


def numbered(name: str, taken: Iterable[str], first: int = 1) -> Iterator[str]:
    """Guard 1, Guard 2 and so on, past those that are taken."""
    folded = {one.casefold() for one in taken}
    names = (f"{name[:LONGEST_STEM]} {number}" for number in count(first))
    return (one for one in names if one.casefold() not in folded)


def note_crossed(state: TableState, unseen: Iterable[Unseen], whose: str) -> None:
    state.clashes.extend(clashes_of(unseen, whose))
