"""The three cosmic beings, with only the numbers that the game gives them."""

from webapp.engine.games.wars.data.lore import POSSESSION_DC, RIGHTEOUS_WEAPONS, USUAL_VULNERABILITY
from webapp.engine.games.wars.sheet import Aura, Harm, Sheet, Weapon

BESTIARY = (
    Sheet(
        "Seraph",
        level=16,
        natures=("angel",),
        powers=("hunts_corruption",),
        aura=Aura("Burning Presence", 30, "fortitude", 32, (Harm("2d10", "radiant"),), from_cp=5),
        weapons=(
            Weapon(
                "Flaming Sword",
                (Harm("4d8", "fire"),),
                ("forceful", "holy"),
                versatile="radiant",
                attack=30,
            ),
        ),
    ),
    Sheet(
        "Fallen Watcher",
        level=20,
        powers=("bargain",),
        aura=Aura("Corruption", 60, "will", 36, cp=1, rounds=10),
        weapons=(
            Weapon("Void Blade", (Harm("", "necrotic"), Harm("", "spirit")), deadly=12, attack=36),
        ),
    ),
    Sheet(
        "Refa’im spirit",
        level=4,
        natures=("incorporeal", "undead"),
        powers=("possession",),
        typed={"possession": POSSESSION_DC},
        vulnerable={"radiant": USUAL_VULNERABILITY, RIGHTEOUS_WEAPONS: USUAL_VULNERABILITY},
        notes="Its level is anything from 4 to 12.",
    ),
)
