"""The weapons of the game. A sheet holds its own copy of each, which a GM may change."""

from webapp.engine.games.wars.sheet import Harm, Trait, Weapon

ARSENAL = (
    Weapon("Bronze Longsword", (Harm("1d8", "slashing"),), versatile="piercing"),
    Weapon("Bronze Greatsword", (Harm("2d6", "slashing"),), ("sweep", "two-handed")),
    Weapon("Battle Axe", (Harm("1d10", "slashing"),), ("chop", "sweep")),
    Weapon("War Spear", (Harm("1d10", "piercing"),), deadly=8, reach=10),
    Weapon("Warhammer", (Harm("1d10", "bludgeoning"),), ("forceful",), deadly=10),
    Weapon(
        "Composite Longbow",
        (Harm("1d8", "piercing"),),
        ("propulsive", "two-handed"),
        deadly=10,
        range=150,
    ),
    Weapon("Giant’s Maul", (Harm("2d6", "bludgeoning"),), ("two-handed",), deadly=12),
    Weapon(
        "Anakim Chain",
        (Harm("1d8", "bludgeoning"),),
        ("chain", "disarm", "finesse", "trip"),
        reach=15,
    ),
    Weapon("Sling", (Harm("1d6", "bludgeoning"),), ("agile",), range=50),
    Weapon(
        "Sword of Enoch",
        (Harm("2d8", "slashing"), Harm("1d8", "radiant")),
        ("legendary", "cursed", "scourge"),
        needs_rp=15,
        demon_bane=Harm("2d10", "radiant"),
    ),
)

TRAITS: dict[Trait, str] = {
    "agile": "Later Strikes are at −4 and −8.",
    "chain": "Uses the rank in chains.",
    "chop": "The game gives it no effect. The GM decides.",
    "cursed": "Vanishes when its bearer’s CP exceeds their RP.",
    "disarm": "Allows the Disarm action.",
    "finesse": "Hits with Dexterity, if that is better.",
    "forceful": "Adds its number of dice to a second attack’s damage, and twice that later.",
    "holy": "Its attacks count as divine effects.",
    "legendary": "A rarity, not a rank.",
    "propulsive": "Adds half of Strength to damage, or all of a penalty.",
    "scourge": "Criticals triple against demons and the Corrupted.",
    "sweep": "+1 to hit after attacking someone else with it this turn.",
    "trip": "Can Trip at its reach.",
    "two-handed": "Needs both hands.",
}
