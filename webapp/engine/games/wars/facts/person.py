"""Changes to one character."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.facts.base import WarsDeed
from webapp.engine.games.wars.figure import (
    DEATH,
    UNTOLD,
    Change,
    Condition,
    Health,
    Spent,
    Swing,
    Used,
)
from webapp.engine.games.wars.sheet import Cost
from webapp.engine.games.wars.state import State
from webapp.engine.records.errors import Misfit
from webapp.engine.records.kinds import Label, Name, Remark, Whole
from webapp.engine.table.dice import Amount

LEDGER_LINES = 30  # The timeline keeps the rest.


@dataclass(frozen=True)
class Acted(WarsDeed):
    type = "wars.acted"
    own = True
    actions: Cost = 0
    reaction: bool = False
    swing: Swing | None = None
    desperation: Label = ""
    extra_strike: bool | None = None
    provoking: bool = False
    # From a phone in a fight: how many turns the character had begun, as far as it knew.
    turn: Annotated[int, Whole("A turn", 0, 10**9)] | None = None

    def land(self, state: State, _event: str) -> None:
        figure = state.need(self.character)
        if self.turn is not None and (self.turn != figure.turns or state.fight is None):
            return  # It is no part of a later turn, or of what follows the fight.
        # A phone's Surge may arrive when its turn is over.
        late = state.is_fighting(self.character) and not state.has_turn(self.character)
        in_vain = late and not self.overruled and self.extra_strike
        deed = replace(self, extra_strike=False) if in_vain else self
        seen = figure.spent.seen
        if self.secret:
            seen = seen or figure.spent.used
        elif seen:
            seen = deed.upon(seen).used
        state.change(self.character, spent=replace(deed.upon(figure.spent), seen=seen))

    def upon(self, before: Used) -> Spent:
        return Spent(
            before.actions + self.actions,
            before.reaction or self.reaction,
            (*before.swings, self.swing) if self.swing else before.swings,
            (*before.desperations, self.desperation) if self.desperation else before.desperations,
            before.extra_strike if self.extra_strike is None else self.extra_strike,
            self.provoking if self.actions else before.provoking,
        )


@dataclass(frozen=True)
class VitalsChanged(WarsDeed):
    """By amounts, so that two changes made apart both count."""

    type = "wars.vitals_changed"
    own = True
    wounds: Amount = 0
    temporary: Amount = 0
    fractured: Amount = 0
    si_lost: Amount = 0

    def land(self, state: State, _event: str) -> None:
        state.need(self.character)
        before = state.vitals[self.character]
        state.vitals[self.character] = replace(
            before,
            wounds=max(before.wounds + self.wounds, 0),
            temporary=max(before.temporary + self.temporary, 0),
            fractured=max(before.fractured + self.fractured, 0),
            si_lost=max(before.si_lost + self.si_lost, 0),
        )
        # Healing wakes, even that of a phone which had not heard of the fall.
        actor, healed = state.actor(self.character), self.wounds < 0 and not self.fractured
        if healed and actor.hp and actor.figure.health in ("dying", "stable"):
            state.change(actor.id, health="up", dying=0)
            state.falls.pop(actor.id, None)


@dataclass(frozen=True)
class SoulChanged(WarsDeed):
    type = "wars.soul_changed"
    own = True
    rp: Amount
    cp: Amount
    reason: Remark

    def land(self, state: State, _event: str) -> None:
        state.need(self.character)
        before = state.vitals[self.character]
        ledger = (
            *before.ledger,
            Change(state.day, self.rp, self.cp, UNTOLD * self.secret + self.reason),
        )
        state.vitals[self.character] = replace(
            before,
            rp=max(before.rp + self.rp, 0),
            cp=max(before.cp + self.cp, 0),
            ledger=ledger[-LEDGER_LINES:],
        )


@dataclass(frozen=True)
class Forfeited(WarsDeed):
    type = "wars.forfeited"
    own = True

    def land(self, state: State, _event: str) -> None:
        state.need(self.character)
        state.vitals[self.character] = replace(state.vitals[self.character], forfeit=True)


@dataclass(frozen=True)
class Atoned(WarsDeed):
    type = "wars.atoned"

    def land(self, state: State, _event: str) -> None:
        state.need(self.character)
        state.vitals[self.character] = replace(state.vitals[self.character], forfeit=False)


@dataclass(frozen=True)
class HealthChanged(WarsDeed):
    type = "wars.health_changed"
    health: Health
    dying: Annotated[int, Whole("Dying", 0, DEATH)] = 0

    def land(self, state: State, event: str) -> None:
        falls = state.need(self.character).health == "up" and self.health != "up"
        # A GM's own ruling is a move's first event, and stands. A fall that came of a wound does
        # not, once late healing or an undo has left them hit points.
        if falls and self.follows and (actor := state.actor(self.character)).hp:
            raise Misfit(f"{actor.name} was taken to be down, but still had {actor.hp} HP.")
        state.change(self.character, health=self.health, dying=self.dying)
        if self.health == "dying":
            state.falls.setdefault(self.character, event)
        else:
            state.falls.pop(self.character, None)


@dataclass(frozen=True)
class ConditionSet(WarsDeed):
    """It replaces any of the same name."""

    type = "wars.condition_set"
    own = True
    condition: Condition

    def land(self, state: State, _event: str) -> None:
        others = _without(state, self.character, self.condition.name)
        held = state.need(self.character).condition(self.condition.name)
        secret = self.secret and (held is None or held.secret)  # What was seen stays in sight.
        state.change(self.character, conditions=(*others, replace(self.condition, secret=secret)))


@dataclass(frozen=True)
class ConditionEnded(WarsDeed):
    type = "wars.condition_ended"
    own = True
    name: Name

    def land(self, state: State, _event: str) -> None:
        state.change(self.character, conditions=_without(state, self.character, self.name))


def _without(state: State, who: str, name: str) -> tuple[Condition, ...]:
    return tuple(one for one in state.need(who).conditions if one.name != name)
