"""What each seat may know, and the record for its screens."""

from dataclasses import dataclass

from webapp.offered import Seat

from .state import Guesser, State


@dataclass(frozen=True)
class JarView:
    guessers: tuple[Guesser, ...]
    closed: bool


def share(state: State, seat: Seat) -> State:
    own = {who: one for who, one in state.guessers.items() if one.seat == seat.id}
    return State(guessers=own, closed=state.closed)


def show(state: State, _seat: Seat) -> JarView:
    return JarView(tuple(state.guessers.values()), state.closed)
