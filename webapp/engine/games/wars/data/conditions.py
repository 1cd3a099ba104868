"""What each condition does. Any other name is a tag with no effect."""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars.modifiers import Kind

Scope = Literal["checks", "saves", "ac", "dcs", "speed"]
# "turn_start" and "turn_end" mean the bearer's. "whole" is when SI is full again.
Until = Literal["removed", "turn_start", "turn_end", "fight_end", "check", "day", "whole"]


@dataclass(frozen=True)
class ConditionKind:
    note: str
    until: Until = "fight_end"
    lasts: int = 1  # Turns or days.
    scopes: tuple[Scope, ...] = ()
    kind: Kind = "circumstance"
    amount: int = 0  # For each point of its value.
    valued: bool = False  # It has a value, which falls by 1 as the bearer's turn ends.
    loses_turn: bool = False
    bearer_flat: int = 0  # The flat check that the bearer needs to land a hit.
    attacker_flat: int = 0  # The one that an attacker needs.
    harmful: bool = True
    visible: bool = True  # To the rest of the table.


SHIELD_RAISED, INSPIRED, POSSESSED = "Shield raised", "Inspired", "Possessed"
FORSAKEN, EXPOSED = "Forsaken", "Open to possession"
STEADFAST, SHADOW_SPEED = "Steadfast", "Shadow Speed"

CONDITIONS: dict[str, ConditionKind] = {
    "Frightened": ConditionKind(
        "A status penalty on checks and DCs, which falls by 1 each turn.",
        scopes=("checks", "ac", "dcs"), kind="status", amount=-1, valued=True,
    ),
    "Prone": ConditionKind("−2 to AC.", scopes=("ac",), amount=-2),
    "Grabbed": ConditionKind("−2 to AC.", scopes=("ac",), amount=-2),
    "Disarmed": ConditionKind("Has dropped a weapon."),
    "Stunned": ConditionKind("Loses the turn.", "turn_end", loses_turn=True),
    "Paralysed": ConditionKind(
        "Loses the turn, and −2 to AC.", "turn_end", scopes=("ac",), amount=-2, loses_turn=True
    ),
    "Dazzled": ConditionKind("A hit needs a DC 5 flat check.", "turn_end", bearer_flat=5),
    "Hidden": ConditionKind(
        "A hit on them needs a DC 11 flat check.", attacker_flat=11, harmful=False
    ),
    SHIELD_RAISED: ConditionKind(
        "+2 to AC, and can Shield Block.", "turn_start", scopes=("ac",), amount=2, harmful=False
    ),
    STEADFAST: ConditionKind("+2 to AC.", "turn_start", scopes=("ac",), amount=2, harmful=False),
    SHADOW_SPEED: ConditionKind(
        "+20 ft of Speed, and no difficult terrain.", "turn_end", 0,
        scopes=("speed",), amount=20, harmful=False,
    ),
    INSPIRED: ConditionKind(
        "+2 on the next check.", "check", scopes=("checks",), kind="status", amount=2, harmful=False
    ),
    POSSESSED: ConditionKind(
        "Controlled until an exorcism, or a daily Will save.", "removed", visible=False
    ),
    "Despair": ConditionKind(
        "−2 to saves.", "whole", scopes=("saves",), kind="status", amount=-2, visible=False
    ),
    EXPOSED: ConditionKind("The DC to resist possession is 2 higher.", "whole", visible=False),
    FORSAKEN: ConditionKind("Cannot gain RP.", "day", 7, visible=False),
    "Sensed by demons": ConditionKind("From ten miles away.", "whole", visible=False),
}  # fmt: skip

_TAG = ConditionKind("", "removed")


def kind_of(name: str) -> ConditionKind:
    return CONDITIONS.get(name, _TAG)
