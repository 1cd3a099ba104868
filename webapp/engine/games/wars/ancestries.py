"""Ancestries in Combat: the six, with their boosts, flaws and starting RP and CP.

Tremor Stomp is in `action_economy.ACTIONS`, Siege Breaker in `damage.toll`, and Chain Mastery
and Giant's Grip in `attacks`.
"""

from dataclasses import dataclass

from webapp.engine.games.wars.sheet import Ability, AncestryName, Power, Sheet


@dataclass(frozen=True)
class Ancestry:
    name: str
    size: str
    hp: int
    boosts: tuple[Ability, ...]
    free_boosts: int
    flaw: Ability
    powers: tuple[Power, ...] = ()
    rp: int = 0
    cp: int = 0
    speed: int = 25
    looks: str = ""


ANCESTRIES: dict[AncestryName, Ancestry] = {
    "nephilim": Ancestry(
        "Nephilim", "Large, 12–15 ft", 10, ("strength", "constitution"), 1, "wisdom",
        ("tremor_stomp",), cp=3, looks="Six fingers and six toes.",
    ),
    "rephaim": Ancestry(
        "Rephaim", "Large, 9–11 ft", 12, ("strength", "constitution"), 1, "charisma",
        ("siege_breaker", "heavy_armour"), cp=2,
    ),
    "anakim": Ancestry(
        "Anakim", "Large, 10–13 ft", 10, ("strength", "charisma"), 1, "dexterity",
        ("chain_mastery",), cp=2,
    ),
    "gibborim": Ancestry(
        "Gibborim", "Medium, 6.5–8 ft", 10, ("strength",), 2, "wisdom", ("giants_grip",), cp=1
    ),
    "sethite": Ancestry("Sethite", "Medium", 8, ("wisdom",), 2, "strength", rp=2),
    "cainite": Ancestry("Cainite", "Medium", 8, ("intelligence",), 2, "wisdom", cp=1),
}  # fmt: skip


def inborn_points(sheet: Sheet) -> tuple[int, int]:
    """The RP and CP that its ancestry starts with."""
    born = ANCESTRIES[sheet.ancestry] if sheet.ancestry else None
    return (born.rp, born.cp) if born else (0, 0)


def why_not_boosts(sheet: Sheet) -> str:
    if sheet.ancestry is None:
        return ""
    ancestry = ANCESTRIES[sheet.ancestry]
    chosen = set(sheet.boosts) - set(ancestry.boosts)
    if len(chosen) == len(sheet.boosts) == ancestry.free_boosts:
        return ""
    count = ancestry.free_boosts
    boosts = "one free boost" if count == 1 else f"{count} free boosts"
    return f"The {ancestry.name} have {boosts}, and boost no ability twice."
