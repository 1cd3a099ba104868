"""Matters being raised, changed and closed."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.facts.base import WarsDeed
from webapp.engine.games.wars.matters import Blow, Portion, Prompt, Roll
from webapp.engine.games.wars.sheet import Points
from webapp.engine.games.wars.state import State
from webapp.engine.records.errors import Misfit
from webapp.engine.records.kinds import EventId, Label, Many
from webapp.engine.table.dice import Amount

Amounts = Annotated[tuple[Amount, ...], Many("totals", 12)]
OWN_PURPOSES = ("check", "judgment")
TWICE = "Something was settled twice. The first answer stands."


@dataclass(frozen=True)
class RollRaised(WarsDeed):
    type = "wars.roll_raised"
    roll: Roll

    def land(self, state: State, event: str) -> None:
        state.need(self.character)
        # A judgment is its own player's to face, whatever brought it on.
        secret = self.secret and (self.roll.natural is not None or self.roll.purpose != "judgment")
        state.rolls[event] = replace(self.roll, character=self.character, secret=secret)


@dataclass(frozen=True)
class OwnRollRaised(RollRaised):
    """One with nothing at stake for anyone else, and so one that a player may write."""

    type = "wars.own_roll_raised"
    own = True

    def land(self, state: State, event: str) -> None:
        if self.roll.purpose not in OWN_PURPOSES:
            raise Misfit("A roll that touches others was made without the GM.")
        super().land(state, event)


def raising(roll: Roll) -> RollRaised:
    kind = OwnRollRaised if roll.purpose in OWN_PURPOSES else RollRaised
    return kind(roll.character, roll, secret=roll.secret)


@dataclass(frozen=True)
class RollClosed(WarsDeed):
    type = "wars.roll_closed"
    own = True
    matter: EventId

    def land(self, state: State, _event: str) -> None:
        roll = state.rolls.get(self.matter)
        if roll is None or roll.character != self.character:
            raise Misfit(TWICE)
        del state.rolls[self.matter]


@dataclass(frozen=True)
class BlowRaised(WarsDeed):
    """Its character is whoever's dice these are."""

    type = "wars.blow_raised"
    blow: Blow

    def land(self, state: State, event: str) -> None:
        state.need(self.blow.source or self.blow.target)
        state.need(self.blow.target)
        state.blows[event] = replace(self.blow, secret=self.secret)


@dataclass(frozen=True)
class BlowChanged(WarsDeed):
    type = "wars.blow_changed"
    matter: EventId
    rolled: Amounts = ()  # For the portions that had none, in order.
    empowered_by: Portion | None = None
    halved_by: Label = ""
    blocked: Points | None = None

    def land(self, state: State, event: str) -> None:
        if self.matter not in state.blows:
            raise Misfit("A reaction came after the damage had been settled.")
        state.blows[self.matter] = self.upon(state.blows[self.matter], event)

    def upon(self, blow: Blow, event: str = "") -> Blow:
        rolled = iter(self.rolled)
        portions = tuple(
            replace(lot, rolled=next(rolled, None)) if lot.rolled is None else lot
            for lot in blow.portions
        )
        return replace(
            blow,
            portions=(*portions, self.empowered_by) if self.empowered_by else portions,
            empowered=blow.empowered or self.empowered_by is not None,
            halved_by=blow.halved_by or self.halved_by,
            blocked=blow.blocked if self.blocked is None else self.blocked,
            changed_by=(*blow.changed_by, event),
            secret=blow.secret or (self.secret and bool(self.rolled or self.empowered_by)),
        )


@dataclass(frozen=True)
class PromptRaised(WarsDeed):
    type = "wars.prompt_raised"
    prompt: Prompt

    def land(self, state: State, event: str) -> None:
        state.need(self.prompt.character)
        state.prompts[event] = replace(self.prompt, secret=self.secret)


@dataclass(frozen=True)
class Closed(WarsDeed):
    """Of a blow or a prompt."""

    type = "wars.closed"
    matter: EventId

    def land(self, state: State, _event: str) -> None:
        if not (state.blows.pop(self.matter, None) or state.prompts.pop(self.matter, None)):
            raise Misfit(TWICE)
