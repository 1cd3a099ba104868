"""One move being decided: its dice, its warnings and the events that it writes."""

from dataclasses import replace

from webapp.engine.play.ruleset import Objection
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.table.dice import Cup
from webapp.engine.table.journal import Intent
from webapp.engine.table.moves import Move, TableFact


class Play:
    def __init__(self, turn: Turn, move: Move, cup: Cup, accepting: Intent | None = None) -> None:
        self.turn = turn
        self.cup = cup
        self.accepting = accepting  # The player's move that a GM is answering.
        self.secret = move.secret
        self.by_gm = turn.seat.role == "gm"
        if not self.by_gm and (move.secret or move.overrule):
            raise Refusal("Only a GM may roll in secret or overrule.")
        self._move = move
        self.objections: list[str] = []  # All that the move has had overruled.
        self._overruled: list[str] = []
        self._first: str | None = None

    def forbid(self, reason: str) -> None:
        """The rules say no. This returns only for a GM who overrules, and the log then says so."""
        if not self._move.overrule:
            raise Objection(reason) if self.by_gm else Refusal(reason)
        self.objections.append(reason)
        self.warn(reason)

    def warn(self, reason: str) -> None:
        """Log a warning with the next event, and go on."""
        self._overruled.append(reason)

    def write(self, fact: TableFact, *because: str) -> str:
        """Write an event with the dice and warnings since the last one, and return its id.

        The move's later events name its first as a cause, so one undo takes them all.
        """
        filled = replace(
            fact,
            throws=self.cup.take(),
            overruled=tuple(dict.fromkeys(self._overruled)),
            secret=fact.secret or self.secret,
            follows=self._first is not None,
        )
        self._overruled = []
        causes = (self._first, *because) if self._first else because
        written = self.turn.write(filled, *dict.fromkeys(causes))
        self._first = self._first or written
        return written
