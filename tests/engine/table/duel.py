"""The smallest game that uses all of the shared part: fighters who rest, and strike each other."""

from dataclasses import dataclass, field, replace

from webapp.engine.records.errors import Misfit
from webapp.engine.table.dice import D6
from webapp.engine.table.journal import EVERYONE, JournalLine, TableState, Tray
from webapp.engine.table.moves import CharacterFact, CharacterMove, Move, TableFact
from webapp.engine.table.rules import Effect, Rule, TableRules
from webapp.engine.table.ruleset import table_ruleset


@dataclass(frozen=True)
class Fighter:
    seat: str | None
    life: int


@dataclass
class State(TableState):
    names: dict[str, str] = field(default_factory=dict)
    fighters: dict[str, Fighter] = field(default_factory=dict)


@dataclass(frozen=True)
class Enter(Move):
    type = "enter"
    name: str
    life: int
    invite: bool = False


@dataclass(frozen=True)
class Rest(CharacterMove):
    type = "rest"


@dataclass(frozen=True)
class Strike(CharacterMove):
    type = "strike"
    target: str


@dataclass(frozen=True)
class Entered(TableFact):
    type = "duel.entered"
    name: str
    fighter: Fighter


@dataclass(frozen=True)
class LifeChanged(CharacterFact):
    type = "duel.life"
    by: int


@dataclass(frozen=True)
class Fell(CharacterFact):
    type = "duel.fell"


def enter(_state, move, play):
    seat = play.turn.invite(move.name, "player") if move.invite else None
    play.write(Entered(move.name, Fighter(seat, move.life)))


def rest(state, move, play):
    if state.fighters[move.character].life >= 20:
        play.forbid("Nobody rests at 20 life.")
    play.write(LifeChanged(move.character, play.cup.throw(1, D6).total))


def intend_strike(state, move, play):
    play.cup.throw(2, D6)
    return f"Strike {state.names[move.target]}."


def strike(state, move, play):
    harm = play.cup.throw(2, D6).total
    play.write(LifeChanged(move.target, -harm))
    if harm >= state.fighters[move.target].life:
        play.write(Fell(move.target))


def entered(state, fact, event):
    state.names[event.id], state.fighters[event.id] = fact.name, fact.fighter


def life_changed(state, fact, _event):
    if fact.character not in state.fighters:
        raise Misfit("No such fighter.")
    fighter = state.fighters[fact.character]
    state.fighters[fact.character] = replace(fighter, life=fighter.life + fact.by)


def tell_life(state, fact):
    trays = tuple(map(Tray, fact.throws))
    return [JournalLine(f"{state.names.get(fact.character)} {fact.by:+}.", EVERYONE, trays)]


def share(state, seat):
    own = {key: one for key, one in state.fighters.items() if one.seat == seat.id}
    return State(names=dict(state.names), fighters=own)


DUEL = table_ruleset(
    TableRules(
        name="duel",
        state=State,
        moves={
            Enter: Rule(enter),
            Rest: Rule(rest, own=True, preview=lambda s, m, _: s.fighters[m.character].life),
            Strike: Rule(strike, intend=intend_strike),
        },
        facts={
            Entered: Effect(
                entered, lambda _, f: [JournalLine(f"{f.name}, life {f.fighter.life}.")]
            ),
            LifeChanged: Effect(life_changed, tell_life, own=True),
            Fell: Effect(lambda *_: None, lambda *_: [JournalLine("Down.", EVERYONE)]),
        },
        seat_of=lambda state, who: state.fighters[who].seat if who in state.fighters else None,
        share=share,
        show=lambda state, _: {state.names[key]: one.life for key, one in state.fighters.items()},
    )
)
