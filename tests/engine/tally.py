"""The smallest ruleset: one number, which players change by an amount and a GM may set."""

from dataclasses import dataclass, field

from webapp.engine.log.event import Fact
from webapp.engine.play.clashes import Clash
from webapp.engine.play.ruleset import Command, Ruleset, Telling
from webapp.engine.records.edits import Edited, Replaces


@dataclass(frozen=True)
class Hero:
    health: int = 20


@dataclass
class State:
    hero: Edited = field(default_factory=lambda: Edited(Hero()))
    clashes: list = field(default_factory=list)


@dataclass(frozen=True)
class Hurt(Command):
    type = "hurt"
    by: int


@dataclass(frozen=True)
class SetHealth(Command):
    type = "set"
    to: int


@dataclass(frozen=True)
class Damaged(Fact):
    type = "damaged"
    by: int
    seen: Replaces


@dataclass(frozen=True)
class HealthSet(Fact):
    type = "health.set"
    to: int
    seen: Replaces


def decide(state, command, turn):
    seen = state.hero.seen(["health"])
    turn.write(
        Damaged(command.by, seen) if isinstance(command, Hurt) else HealthSet(command.to, seen)
    )


def apply(state, event, _author):
    fact = event.fact
    if isinstance(fact, Damaged):
        state.hero, unseen = state.hero.adjust(event.id, "health", -fact.by, fact.seen["health"])
    else:
        state.hero, unseen = state.hero.override(event.id, {"health": fact.to}, fact.seen)
    state.clashes += [Clash("Unseen", (one.change, one.override)) for one in unseen]


def remember(state, event, _author):
    state.hero = state.hero.skip(event.id, event.fact.seen)


TALLY = Ruleset(
    name="tally",
    player_facts=(Damaged,),
    gm_facts=(HealthSet,),
    player_commands=(Hurt,),
    gm_commands=(Hurt, SetHealth),
    start=State,
    apply=apply,
    remember=remember,
    survey=lambda state: state,
    decide=decide,
    preview=lambda _state, _command, _turn: None,
    view=lambda state, _seat: state.hero.value,
    clashes=lambda state: state.clashes,
    tell=lambda _state, event: Telling(event.fact.type),
    concerning=lambda _state, _seat: (),
)
