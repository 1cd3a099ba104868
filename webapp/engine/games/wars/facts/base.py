"""What every event of this game has."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from webapp.engine.games.wars.state import State
from webapp.engine.records.kinds import Many, Prose
from webapp.engine.table.dice import D20, Throw
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine, Mark, Tray
from webapp.engine.table.moves import CharacterFact, TableFact
from webapp.engine.table.totals import Total

Totals = Annotated[tuple[Total, ...], Many("totals", 20)]
NATURALS: dict[int, Mark] = {1: "bad", 20: "good"}


@dataclass(frozen=True, kw_only=True)
class WarsFact(TableFact):
    own: ClassVar[bool] = False  # A player may write it, for their own character.

    text: Prose = ""  # For the table.
    aside: Prose = ""  # For the character's player, as are the totals.
    totals: Totals = ()
    hidden: Prose = ""  # For the GM, as are the hidden totals.
    hidden_totals: Totals = ()

    def land(self, state: State, event: str) -> None:
        """Change the state, or raise Misfit and leave it untouched."""

    def skip(self, state: State, event: str) -> None:
        """In place of `land`, once it is void."""

    def tell(self, state: State) -> list[JournalLine]:
        table, player, dice = self._readers(state)
        trays = tuple(map(_tray, self.throws))
        lines = (
            JournalLine(self.text, table, trays if dice == table else ()),
            JournalLine(self.aside, player, () if dice == table else trays, self.totals),
            JournalLine(self.hidden, GMS, (), self.hidden_totals),
        )
        return [line for line in lines if line.text or line.trays or line.totals]

    def _readers(self, _state: State) -> tuple[str, str, str]:
        """Who reads the text, who the aside, and who sees the dice."""
        return EVERYONE, GMS, GMS


@dataclass(frozen=True)
class WarsDeed(CharacterFact, WarsFact):
    def _readers(self, state: State) -> tuple[str, str, str]:
        figure = state.figures.get(self.character)
        if figure is None:
            return GMS, GMS, GMS
        player = figure.seat or GMS
        table = EVERYONE if state.is_in_sight(self.character) else player
        # A foe's die, beside the result, would give its bonus away.
        return table, player, table if figure.side == "party" else player


@dataclass(frozen=True)
class Noted(WarsDeed):
    """Words and dice, with no effect."""

    type = "wars.noted"
    own = True


def _tray(throw: Throw) -> Tray:
    if throw.die != D20:
        return Tray(throw)
    return Tray(throw, tuple(NATURALS.get(face, "plain") for face in throw.faces))
