"""Whose turn it is, and the moves that any fight has."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Many, Whole
from webapp.engine.table.moves import CharacterMove, Move

MOST_IN_ORDER = 200
Lineup = Annotated[tuple[EventId, ...], Many("characters in a fight", MOST_IN_ORDER)]
Place = Annotated[int, Whole("A place in the order", 0, MOST_IN_ORDER)]


@dataclass(frozen=True)
class Reorder(CharacterMove):
    type = "reorder"
    place: Place


@dataclass(frozen=True)
class NextTurn(Move):
    type = "next_turn"


@dataclass(frozen=True)
class EndFight(Move):
    type = "end_fight"


def check_fight_room(size: int) -> None:
    if size > MOST_IN_ORDER:
        raise Refusal(f"A fight can have at most {MOST_IN_ORDER} characters.")


@dataclass(frozen=True)
class TurnOrder:
    lineup: Lineup = ()
    current: EventId | None = None  # None until the first turn begins.
    round: int = 1

    def advanced(self, skipping: frozenset[str] = frozenset()) -> "TurnOrder":
        """The next turn, which may open a new round."""
        start = self.lineup.index(self.current) + 1 if self.current in self.lineup else 0
        for step in range(start, start + len(self.lineup)):
            laps, index = divmod(step, len(self.lineup))
            if self.lineup[index] not in skipping:
                return replace(self, current=self.lineup[index], round=self.round + laps)
        raise Refusal("Nobody is left to take a turn.")

    def placed(self, who: str, index: int) -> "TurnOrder":
        """With someone moved to a place, or joining there. The turn stays where it is."""
        others = [other for other in self.lineup if other != who]
        others.insert(max(index, 0), who)
        return replace(self, lineup=tuple(others))

    def without(self, who: str) -> "TurnOrder":
        """If it was their turn, the next `advanced` reaches whoever came after them."""
        current = self.current
        if who == current and who in self.lineup:
            index = self.lineup.index(who)
            current = self.lineup[index - 1] if index else None
        return TurnOrder(tuple(one for one in self.lineup if one != who), current, self.round)
