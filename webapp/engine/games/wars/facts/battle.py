"""The course of a mass battle."""

from dataclasses import dataclass, replace

from webapp.engine.games.wars.facts.base import WarsFact
from webapp.engine.games.wars.figure import Spent
from webapp.engine.games.wars.sheet import Side
from webapp.engine.games.wars.state import State
from webapp.engine.games.wars.units import Banner, Muster, Unit
from webapp.engine.records.errors import Misfit
from webapp.engine.records.kinds import EventId
from webapp.engine.table.dice import Amount
from webapp.engine.table.journal import EVERYONE, GMS


@dataclass(frozen=True)
class Mustered(WarsFact):
    """The unit is known by this event's id."""

    type = "wars.mustered"
    muster: Muster

    def land(self, state: State, event: str) -> None:
        state.banners[event] = Banner(self.muster.name, self.muster.side)
        state.units[event] = Unit(self.muster)


@dataclass(frozen=True)
class UnitChanged(WarsFact):
    type = "wars.unit_changed"
    unit: EventId
    lost: Amount = 0
    rallied: Amount = 0
    led: bool | None = None
    commanded: bool | None = None
    routed: bool | None = None
    disbanded: bool = False

    def land(self, state: State, _event: str) -> None:
        if self.unit not in state.units:
            raise Misfit("Something happened to a unit that is not on the field.")
        unit = state.units[self.unit]
        state.units[self.unit] = replace(
            unit,
            lost=max(unit.lost + self.lost, 0),
            rallied=unit.rallied + self.rallied,
            led=unit.led if self.led is None else self.led,
            commanded=unit.commanded if self.commanded is None else self.commanded,
        )
        if self.routed is not None:
            state.banners[self.unit] = replace(state.banners[self.unit], routed=self.routed)
        if self.disbanded:
            del state.units[self.unit], state.banners[self.unit]
            state.rolls = {key: one for key, one in state.rolls.items() if one.other != self.unit}

    def _readers(self, state: State) -> tuple[str, str, str]:
        banner = state.banners.get(self.unit)
        army = EVERYONE if banner and banner.side == "party" else GMS
        return EVERYONE, army, army


@dataclass(frozen=True)
class Prayed(WarsFact):
    type = "wars.prayed"
    side: Side

    def land(self, state: State, _event: str) -> None:
        if self.side not in state.prayed:
            state.prayed.append(self.side)


@dataclass(frozen=True)
class BattleRoundEnded(WarsFact):
    type = "wars.battle_round_ended"

    def land(self, state: State, _event: str) -> None:
        state.battle_round += 1
        state.units = {key: replace(unit, led=False) for key, unit in state.units.items()}
        _renew_actions(state)


@dataclass(frozen=True)
class BattleEnded(WarsFact):
    type = "wars.battle_ended"

    def land(self, state: State, _event: str) -> None:
        state.rolls = {key: one for key, one in state.rolls.items() if one.other not in state.units}
        state.banners, state.units, state.prayed, state.battle_round = {}, {}, [], 1
        _renew_actions(state)


def _renew_actions(state: State) -> None:
    """Those who are in a fight get theirs back with their turn."""
    for who in list(state.figures):
        if not state.is_fighting(who):
            state.change(who, spent=Spent())
