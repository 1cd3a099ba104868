"""Adding a guesser, who gets a seat."""

from dataclasses import dataclass

from webapp.offered import (
    EVERYONE,
    Effect,
    Event,
    JournalLine,
    Move,
    Name,
    Play,
    Rule,
    ShortId,
    TableFact,
)

from .state import Guesser, State


@dataclass(frozen=True)
class AddGuesser(Move):
    type = "add_guesser"
    name: Name


@dataclass(frozen=True)
class GuesserAdded(TableFact):
    type = "jar.guesser"
    name: Name
    seat: ShortId


def add_guesser(_state: State, move: AddGuesser, play: Play) -> None:
    play.write(GuesserAdded(move.name, play.turn.invite(move.name, "player")))


def guesser_added(state: State, fact: GuesserAdded, event: Event) -> None:
    state.guessers[event.id] = Guesser(event.id, fact.name, fact.seat)


def tell_added(_state: State, fact: GuesserAdded) -> list[JournalLine]:
    return [JournalLine(f"{fact.name} joins.", EVERYONE)]


RULES = {AddGuesser: Rule(add_guesser)}
EFFECTS = {GuesserAdded: Effect(guesser_added, tell_added)}
