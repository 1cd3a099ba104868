"""Unit Stats of mass combat: Size, Morale and Quality."""

from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.wars.modifiers import Modifier, stack
from webapp.engine.games.wars.settings import Morale, Settings
from webapp.engine.games.wars.sheet import Side
from webapp.engine.records.kinds import Name, Whole
from webapp.engine.table.totals import Part, Total, add_up

Soldiers = Annotated[int, Whole("Size", 1, 100_000)]
Quality = Annotated[int, Whole("Quality", -100, 100)]
LEAD_ATTACK, LEAD_MORALE, COMMAND_BONUS, PRAYER_MORALE = 2, 3, 2, 2


@dataclass(frozen=True)
class Muster:
    name: Name
    side: Side
    size: Soldiers
    quality: Quality
    morale: Morale
    break_point: Morale


@dataclass(frozen=True)
class Banner:
    """What anyone on the field can see of a unit."""

    name: str
    side: Side
    routed: bool = False


@dataclass(frozen=True)
class Unit:
    muster: Muster
    lost: int = 0
    rallied: int = 0  # Morale that the GM gave or took.
    led: bool = False
    commanded: bool = False

    @property
    def size(self) -> int:
        return max(self.muster.size - self.lost, 0)

    def morale(self, settings: Settings, *, prayed: bool) -> Total:
        changes = (
            Part(f"{self.lost} soldiers lost", -(self.lost // settings.soldiers_per_morale)),
            Part("Led from the front", LEAD_MORALE * self.led),
            Part("Prayer for Victory", PRAYER_MORALE * prayed),
            Part("The GM", self.rallied),
        )
        start = Part("At the start", self.muster.morale)
        return add_up("Morale", start, *(part for part in changes if part.amount))

    def attack(self) -> Total:
        bonuses = (
            Modifier("Led from the front", LEAD_ATTACK * self.led),
            Modifier("Tactical Command", COMMAND_BONUS * self.commanded, "circumstance"),
        )
        quality = Modifier("Quality", self.muster.quality)
        return stack("Attack", [quality, *(one for one in bonuses if one.amount)])

    def defence(self, settings: Settings) -> Total:
        base = Part("Base", settings.unit_defence)
        return add_up("Defence", base, Part("Quality", self.muster.quality))
