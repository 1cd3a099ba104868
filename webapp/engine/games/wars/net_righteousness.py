"""Net Righteousness Score: Blessed, Neutral and Corrupted, and what CP does to initiative."""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars.lore import MARKS, Mark
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.settings import Settings

Tier = Literal["Blessed", "Neutral", "Corrupted"]
NET_PER_BLESSING, NET_PER_CORRUPTION, HIGHEST_LEVEL = 5, 3, 4
TIER_POINTS = (0, 0, 2, 5, 10)  # A tier's resistance or vulnerability, by its level.
UNEASY_CP = 3


@dataclass(frozen=True)
class Standing:
    rp: int
    cp: int
    net: int
    tier: Tier
    level: int
    mark: Mark | None
    initiative: int

    def __str__(self) -> str:
        return f"{self.tier} {self.level}" if self.level else self.tier

    def level_as(self, tier: Tier) -> int:
        return self.level if self.tier == tier else 0

    def points_as(self, tier: Tier) -> int:
        """The resistance of the Blessed, or the vulnerability of the Corrupted."""
        return TIER_POINTS[self.level_as(tier)]


def standing_of(rp: int, cp: int, settings: Settings) -> Standing:
    net = rp - cp
    tier: Tier = "Neutral"
    level = 0
    if net >= NET_PER_BLESSING:
        tier, level = "Blessed", net // NET_PER_BLESSING
    elif net <= (-5 if settings.corrupted_from_five else -1):
        tier, level = "Corrupted", -net // NET_PER_CORRUPTION
    mark = next((mark for mark in reversed(MARKS) if cp >= mark.cp), None)
    slowed = settings.initiative_from_first_cp or cp >= UNEASY_CP
    return Standing(rp, cp, net, tier, min(level, HIGHEST_LEVEL), mark, -cp if slowed else 0)


def meanings(standing: Standing) -> list[str]:
    """All that it does to a character, in words."""
    said = []
    if blessing := standing.level_as("Blessed"):
        said.append(f"Blessed: {signed(blessing)} status on checks, and divine visions.")
    if points := standing.points_as("Blessed"):
        said.append(f"Resists {points} corrupted damage.")
    if corruption := standing.level_as("Corrupted"):
        said.append(f"Corrupted: {signed(-corruption)} against divine effects.")
    if points := standing.points_as("Corrupted"):
        said.append(f"Takes {points} more radiant damage.")
    if standing.initiative:
        said.append(f"{signed(standing.initiative)} to initiative.")
    if standing.cp >= UNEASY_CP:
        said.append("Animals are uneasy.")
    if mark := standing.mark:
        faces = "1" if mark.natural == 1 else f"1 to {mark.natural}"
        said.append(f"Marked {mark.level}: a natural {faces} calls for a DC {mark.dc} Will save.")
        said += [reached.note for reached in MARKS[: mark.level] if reached.note]
    return said
