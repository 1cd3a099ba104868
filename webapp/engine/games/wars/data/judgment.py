"""What corruption and a broken spirit bring."""

from dataclasses import dataclass

from webapp.engine.games.wars.data.conditions import EXPOSED, FORSAKEN

UNEASY_CP = 3
TIER_POINTS = (0, 0, 2, 5, 10)  # A tier's resistance or vulnerability, by its level.


@dataclass(frozen=True)
class Mark:
    level: int
    cp: int
    natural: int  # The highest face that calls for the save.
    dc: int
    # The three judgments.
    condition: str
    mental: str
    frightened: int
    note: str = ""
    divine_may_fail: bool = False


MARKS = (
    Mark(1, 5, 1, 15, "Dazzled", "1d6", 1),
    Mark(2, 10, 2, 18, "Stunned", "2d6", 2, "The righteous refuse their help."),
    Mark(3, 15, 3, 20, "Paralysed", "3d6", 3, "Divine abilities may fail on them.", True),
)


@dataclass(frozen=True)
class Crisis:
    up_to: int  # The highest face of the d10 that brings it.
    text: str
    condition: str = ""
    cp_dice: str = ""
    max_hp: int = 0


CRISES = (
    Crisis(2, "despair: −2 to saves", "Despair"),
    Crisis(4, "an open door: possession is 2 harder to resist", EXPOSED),
    Crisis(6, "forsaken: no RP for a week", FORSAKEN),
    Crisis(8, "a tide of corruption: 1d6 CP", cp_dice="1d6"),
    Crisis(9, "a fracture: 10 maximum HP, for good", max_hp=10),
    Crisis(10, "a beacon: demons sense them from ten miles", "Sensed by demons"),
)
