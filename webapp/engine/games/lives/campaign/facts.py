"""The events of a debrief and of a campaign."""

from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.lives.mystery.book import Book
from webapp.engine.log.event import Event, Fact
from webapp.engine.records.kinds import EventId, Label, Many, Name, Whole

Characters = Annotated[tuple[EventId, ...], Many("characters", 5_000)]
GameNumber = Annotated[int, Whole("A game's number", 1, 100_000)]


@dataclass(frozen=True)
class NextGameBegun(Fact):
    """Timers and calls from before this event's time no longer hold, whenever they arrive."""

    type = "next_game.begun"
    name: Label
    ruled_on: Characters  # The destroyed, as the GM knew them: each was salvaged, or was not.
    new_mystery: bool


@dataclass(frozen=True)
class Revealed(Fact):
    """Whether the debrief shows a line, a section, or anything about a character."""

    type = "debrief.revealed"
    subject: Name
    shown: bool
    game: GameNumber | None = None  # Whose debrief. Release 0.1.0 did not say.


@dataclass(frozen=True)
class Review:
    """Where one game of a campaign ends, as replay keeps it."""

    event: Event
    fact: NextGameBegun
    book: Book  # The mystery of the game that ended.
    time: int  # Its event's, unless the clock that stamped it has since been seen to be fast.

    def closes(self, event: Event) -> bool:
        """Whether an event belongs to a game before this review."""
        # What sorts before the review had not seen it, and may share the fast clock.
        unaware = event.place < self.event.place
        return event.time < (self.event.time if unaware else self.time)


CAMPAIGN_FACTS = (NextGameBegun, Revealed)
