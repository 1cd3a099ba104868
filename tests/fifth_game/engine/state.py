"""What replay builds. A player's phone holds a part of it, in the same shape."""

from dataclasses import dataclass, field

from webapp.offered import TableState


@dataclass(frozen=True)
class Guesser:
    id: str
    name: str
    seat: str
    guess: int | None = None


@dataclass
class State(TableState):
    guessers: dict[str, Guesser] = field(default_factory=dict)
    closed: bool = False
    stones: int | None = None

    def seat_of(self, who: str) -> str | None:
        return self.guessers[who].seat if who in self.guessers else None
