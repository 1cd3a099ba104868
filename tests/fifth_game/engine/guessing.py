"""The GM hides 3d6 stones, everyone has one guess, and the nearest win."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.offered import (
    D6,
    EVERYONE,
    CharacterFact,
    CharacterMove,
    Effect,
    Event,
    EventId,
    JournalLine,
    Many,
    Misfit,
    Move,
    Play,
    Refusal,
    Rule,
    TableFact,
    Whole,
)

from .state import State

Stones = Annotated[int, Whole("A number of stones", 3, 18)]


# Commands: what someone asks for.


@dataclass(frozen=True)
class Fill(Move):
    type = "fill"


@dataclass(frozen=True)
class Guess(CharacterMove):
    type = "guess"
    stones: Stones


@dataclass(frozen=True)
class Open(Move):
    type = "open"


# Facts: what happened.


@dataclass(frozen=True)
class Filled(TableFact):
    type = "jar.filled"
    stones: Stones


@dataclass(frozen=True)
class Guessed(CharacterFact):
    type = "jar.guessed"
    stones: Stones


@dataclass(frozen=True)
class Opened(TableFact):
    type = "jar.opened"
    stones: Stones
    winners: Annotated[tuple[EventId, ...], Many("winners", 2_000)]


# Rules judge a command, throw its dice and write its facts.


def fill(_state: State, _move: Fill, play: Play) -> None:
    play.write(Filled(play.cup.throw(3, D6).total, secret=True))


def guess(state: State, move: Guess, play: Play) -> None:
    if not state.closed or move.character not in state.guessers:
        raise Refusal("There is no jar to guess at.")
    if state.guessers[move.character].guess is not None:
        play.forbid("Everyone has one guess.")
    play.write(Guessed(move.character, move.stones))


def open_jar(state: State, _move: Open, play: Play) -> None:
    if not state.closed or state.stones is None:
        raise Refusal("Fill the jar first.")
    off = {one.id: abs(one.guess - state.stones) for one in state.guessers.values() if one.guess}
    play.write(Opened(state.stones, tuple(who for who in off if off[who] == min(off.values()))))


# Effects change the state, and judge nothing again.


def filled(state: State, fact: Filled, _event: Event) -> None:
    state.closed, state.stones = True, fact.stones
    state.guessers = {who: replace(one, guess=None) for who, one in state.guessers.items()}


def guessed(state: State, fact: Guessed, _event: Event) -> None:
    if fact.character not in state.guessers:
        raise Misfit("That guesser is not in the game.")
    state.guessers[fact.character] = replace(state.guessers[fact.character], guess=fact.stones)


def opened(state: State, _fact: Opened, _event: Event) -> None:
    state.closed = False


# Wording: who reads what in the journal.


def tell_filled(_state: State, fact: Filled) -> list[JournalLine]:
    return [JournalLine(f"You hide {fact.stones} stones.")]


def tell_guessed(state: State, fact: Guessed) -> list[JournalLine]:
    who = state.guessers.get(fact.character)
    return [JournalLine(f"{who.name} guesses {fact.stones}.", who.seat)] if who else []


def tell_opened(state: State, fact: Opened) -> list[JournalLine]:
    names = ", ".join(one.name for one in state.guessers.values() if one.id in fact.winners)
    return [JournalLine(f"The jar held {fact.stones}. Nearest: {names or 'nobody'}.", EVERYONE)]


RULES = {Fill: Rule(fill), Guess: Rule(guess, own=True), Open: Rule(open_jar)}
EFFECTS = {
    Filled: Effect(filled, tell_filled),
    Guessed: Effect(guessed, tell_guessed, own=True),
    Opened: Effect(opened, tell_opened),
}
