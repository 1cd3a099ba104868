"""Abilities, ranks, and the numbers that a sheet can hold."""

from typing import get_args

from webapp.engine.games.wars.sheet import Ability, Power, Rank

ABILITIES: tuple[Ability, ...] = get_args(Ability)
RANKS: dict[Rank, int] = {"untrained": 0, "trained": 2, "expert": 4, "master": 6, "legendary": 8}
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
RIGHTEOUS_HANDS_RP = 5
USUAL_VULNERABILITY = 5
POSSESSION_DC = 20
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
