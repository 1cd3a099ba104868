"""The course of an encounter."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.facts.base import WarsDeed, WarsFact
from webapp.engine.games.wars.figure import Spent
from webapp.engine.games.wars.state import Exposure, State
from webapp.engine.records.errors import Misfit
from webapp.engine.records.kinds import Whole
from webapp.engine.table.order import Lineup, Place, TurnOrder
from webapp.engine.table.totals import Total

Round = Annotated[int, Whole("A round", 0, 10**9)]


@dataclass(frozen=True)
class FightBegan(WarsFact):
    type = "wars.fight_began"

    def land(self, state: State, _event: str) -> None:
        if state.fight:
            raise Misfit("A fight was begun while another was going on.")
        state.fight = TurnOrder()
        _refresh_everyone(state)


@dataclass(frozen=True)
class Placed(WarsDeed):
    type = "wars.placed"
    place: Place
    initiative: Total | None = None  # None for one who is only moved.

    def land(self, state: State, _event: str) -> None:
        state.need(self.character)
        state.fight = _fight(state).placed(self.character, self.place)
        if self.initiative:
            state.initiatives[self.character] = self.initiative
            state.end_surge(self.character)
            if self.secret:
                state.secret_initiatives.append(self.character)


@dataclass(frozen=True)
class Withdrew(WarsDeed):
    type = "wars.withdrew"

    def land(self, state: State, _event: str) -> None:
        state.fight = _fight(state).without(self.character)
        state.forget_fight_of(self.character)
        state.end_surge(self.character)


@dataclass(frozen=True)
class TurnBegan(WarsDeed):
    type = "wars.turn_began"
    round: Round

    def land(self, state: State, _event: str) -> None:
        fight, figure = _fight(state), state.need(self.character)
        if self.character not in fight.lineup:
            raise Misfit(f"{figure.name} was given a turn in a fight that they were not in.")
        if (fight.current, fight.round) == (self.character, self.round):
            raise Misfit(f"{figure.name}’s turn was begun twice. The first stands.")
        state.fight = replace(fight, current=self.character, round=self.round)
        state.change(self.character, turns=figure.turns + 1, spent=Spent())
        state.end_surges()


@dataclass(frozen=True)
class FightEnded(WarsFact):
    type = "wars.fight_ended"

    def land(self, state: State, _event: str) -> None:
        _fight(state)
        state.fight, state.initiatives, state.exposures = None, {}, []
        state.secret_initiatives = []
        _refresh_everyone(state)


@dataclass(frozen=True)
class AuraSet(WarsDeed):
    type = "wars.aura_set"
    inside: Lineup
    round: Round

    def land(self, state: State, _event: str) -> None:
        source = self.character
        state.need(source)
        held = {one.victim: one for one in state.exposures if one.source == source}
        state.exposures = [
            *(one for one in state.exposures if one.source != source),
            *(
                held.get(who) or Exposure(source, who, self.round, self.secret)
                for who in self.inside
            ),
        ]


def _refresh_everyone(state: State) -> None:
    state.figures = {who: replace(one, spent=Spent()) for who, one in state.figures.items()}


def _fight(state: State) -> TurnOrder:
    if state.fight is None:
        raise Misfit("Something happened in a fight that was not going on.")
    return state.fight
