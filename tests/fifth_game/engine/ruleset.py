"""The whole game, in the order in which docs/add-a-game.md explains it."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from webapp.engine.log.event import Event
from webapp.engine.log.seats import Seat
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Many, Name, ShortId, Whole
from webapp.engine.table.dice import D6
from webapp.engine.table.journal import EVERYONE, JournalLine, TableState
from webapp.engine.table.moves import CharacterFact, CharacterMove, Move, TableFact
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule, TableRules
from webapp.engine.table.ruleset import table_ruleset

Stones = Annotated[int, Whole("A number of stones", 3, 18)]

# State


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


# Moves: what someone asks for.


@dataclass(frozen=True)
class AddGuesser(Move):
    type = "add_guesser"
    name: Name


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
class GuesserAdded(TableFact):
    type = "jar.guesser"
    name: Name
    seat: ShortId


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


# Rules judge a move, throw its dice and write its facts.


def add_guesser(_state: State, move: AddGuesser, play: Play) -> None:
    play.write(GuesserAdded(move.name, play.turn.invite(move.name, "player")))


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


def guesser_added(state: State, fact: GuesserAdded, event: Event) -> None:
    state.guessers[event.id] = Guesser(event.id, fact.name, fact.seat)


def filled(state: State, fact: Filled, _event: Event) -> None:
    state.closed, state.stones = True, fact.stones
    state.guessers = {who: replace(one, guess=None) for who, one in state.guessers.items()}


def guessed(state: State, fact: Guessed, _event: Event) -> None:
    if fact.character not in state.guessers:
        raise Misfit("That guesser is not in the game.")
    state.guessers[fact.character] = replace(state.guessers[fact.character], guess=fact.stones)


def opened(state: State, _fact: Opened, _event: Event) -> None:
    state.closed = False


def tell_guessed(state: State, fact: Guessed) -> list[JournalLine]:
    who = state.guessers.get(fact.character)
    return [JournalLine(f"{who.name} guesses {fact.stones}.", who.seat)] if who else []


def tell_opened(state: State, fact: Opened) -> list[JournalLine]:
    names = ", ".join(one.name for one in state.guessers.values() if one.id in fact.winners)
    return [JournalLine(f"The jar held {fact.stones}. Nearest: {names or 'nobody'}.", EVERYONE)]


# What each seat is shown.


@dataclass(frozen=True)
class JarView:
    guessers: tuple[Guesser, ...]
    closed: bool


def share(state: State, seat: Seat) -> State:
    own = {who: one for who, one in state.guessers.items() if one.seat == seat.id}
    return State(guessers=own, closed=state.closed)


JAR = table_ruleset(
    TableRules(
        name="jar",
        state=State,
        moves={
            AddGuesser: Rule(add_guesser),
            Fill: Rule(fill),
            Guess: Rule(guess, own=True),
            Open: Rule(open_jar),
        },
        facts={
            GuesserAdded: Effect(
                guesser_added, lambda _, f: [JournalLine(f"{f.name} joins.", EVERYONE)]
            ),
            Filled: Effect(filled, lambda _, f: [JournalLine(f"You hide {f.stones} stones.")]),
            Guessed: Effect(guessed, tell_guessed, own=True),
            Opened: Effect(opened, tell_opened),
        },
        seat_of=lambda state, who: state.guessers[who].seat if who in state.guessers else None,
        share=share,
        show=lambda state, _seat: JarView(tuple(state.guessers.values()), state.closed),
        records=(JarView,),
    )
)
