"""The tables that several chapters read: abilities, powers, the Marked thresholds, conditions."""

from dataclasses import dataclass
from typing import Literal, get_args

from webapp.engine.games.wars.modifiers import Kind
from webapp.engine.games.wars.sheet import Ability, Power

ABILITIES: tuple[Ability, ...] = get_args(Ability)
SAVES: dict[str, Ability] = {"fortitude": "constitution", "reflex": "dexterity", "will": "wisdom"}
SKILLS: dict[str, Ability] = {
    "acrobatics": "dexterity",
    "athletics": "strength",
    "intimidation": "charisma",
    "medicine": "wisdom",
    "stealth": "dexterity",
}
TRAININGS = ("weapons", "chains", *SAVES, *SKILLS)

NUMBERS: dict[str, str] = {
    "hp": "Maximum HP",
    "ac": "AC",
    "si": "Maximum SI",
    "speed": "Speed",
    "initiative": "Initiative",
    "hardness": "Shield Hardness",
    "possession": "Possession DC",
    **{name: name.capitalize() for name in (*SAVES, *SKILLS, *ABILITIES)},
}

RIGHTEOUS_WEAPONS = "righteous weapons"  # A vulnerability, beside the types of damage.
BARGAIN_CP = 10

POWERS: dict[Power, tuple[str, str]] = {
    "sudden_charge": ("Sudden Charge", "A Warrior’s or Gibbor’s feat: two Strides and a Strike."),
    "divine_shield": ("Divine Shield", "A Priest’s reaction: 1 RP halves one attack on anyone."),
    "tremor_stomp": ("Tremor Stomp", "From 10 CP, can knock down everyone within 15 ft."),
    "siege_breaker": ("Siege Breaker", "Damage to objects and structures is doubled."),
    "heavy_armour": ("Heavy armour", "Proficient with it. Count it in the AC that you enter."),
    "chain_mastery": ("Chain Mastery", "Trained with chain weapons, and grapples at 15 ft."),
    "giants_grip": ("Giant’s Grip", "Holds a two-handed weapon in one hand, at −2 to hit."),
    "hunts_corruption": ("Hunts corruption", "Spares the Blessed and goes for the highest CP."),
    "bargain": ("Ultimate Bargain", f"Offers to undo all harm, for {BARGAIN_CP} CP."),
    "possession": ("Possession", "Takes control of whoever fails a Will save."),
}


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
