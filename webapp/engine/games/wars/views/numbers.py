"""A sheet, worked out."""

from dataclasses import dataclass

from webapp.engine.games.wars import weapons
from webapp.engine.games.wars.actor import Actor, label_of
from webapp.engine.games.wars.data.arsenal import TRAITS
from webapp.engine.games.wars.data.lore import ABILITIES, POWERS, SAVES, SKILLS
from webapp.engine.games.wars.matters import Portion
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.sheet import Aura, Weapon
from webapp.engine.games.wars.soul import meanings
from webapp.engine.table.totals import Total


@dataclass(frozen=True)
class Stat:
    key: str
    label: str
    total: Total | None  # None if it is missing.
    is_bonus: bool = True


@dataclass(frozen=True)
class Armed:
    name: str
    attack: Total | None
    damage: str
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Numbers:
    basics: tuple[Stat, ...]
    scores: tuple[Stat, ...]
    checks: tuple[Stat, ...]
    weapons: tuple[Armed, ...]
    features: tuple[str, ...]
    rp: int
    cp: int
    net: int
    tier: str
    soul: tuple[str, ...]
    missing: tuple[str, ...]


def numbers_of(actor: Actor) -> Numbers:
    checks = (*SAVES, *SKILLS, *(skill.name for skill in actor.sheet.skills), *ABILITIES)
    standing = actor.standing
    return Numbers(
        basics=(
            Stat("hp", "Max HP", actor.max_hp, is_bonus=False),
            Stat("ac", "AC", actor.ac(), is_bonus=False),
            Stat("si", "Max SI", actor.max_si, is_bonus=False),
            Stat("speed", "Speed", actor.speed, is_bonus=False),
            Stat("initiative", "Initiative", actor.bonus("initiative")),
        ),
        scores=tuple(
            Stat(ability, label_of(ability), actor.score(ability), is_bonus=False)
            for ability in (ABILITIES if actor.ancestry else ())
        ),
        checks=tuple(Stat(stat, label_of(stat), actor.bonus(stat)) for stat in checks),
        weapons=tuple(_armed(actor, weapon) for weapon in actor.sheet.weapons),
        features=tuple(_features(actor)),
        rp=standing.rp,
        cp=standing.cp,
        net=standing.net,
        tier=str(standing),
        soul=tuple(meanings(standing)),
        missing=missing_of(actor),
    )


def missing_of(actor: Actor) -> tuple[str, ...]:
    """What the GM must fill in before a fight."""
    sheet = actor.sheet
    missing = ["HP"] * (actor.max_hp is None) + ["AC"] * ("ac" not in sheet.typed)
    if actor.ancestry is None:
        missing += [label_of(stat) for stat in ("initiative", *SAVES) if stat not in sheet.typed]
    for weapon in sheet.weapons:
        if weapon.attack is None and actor.ancestry is None:
            missing.append(f"{weapon.name} attack")
        if not all(harm.dice for harm in weapon.damage):
            missing.append(f"{weapon.name} dice")
    return tuple(missing)


def dice_of(lot: Portion) -> str:
    added = sum(part.amount for part in lot.added)
    return f"{lot.dice or '(dice missing)'}{signed(added) if added else ''} {lot.type}"


def damage_of(actor: Actor, weapon: Weapon) -> str:
    lots = weapons.portions(actor, weapon, (), versatile=False, demon=False)
    return " and ".join(dice_of(lot) for lot in lots if not lot.deadly)


def _armed(actor: Actor, weapon: Weapon) -> Armed:
    bane = weapon.demon_bane
    notes = (
        weapons.unusable(actor, weapon),
        f"Range {weapon.range} ft." if weapon.range else f"Reach {weapon.reach} ft.",
        f"Needs {weapon.needs_rp} RP." if weapon.needs_rp else "",
        f"Deadly: a critical adds 1d{weapon.deadly}." if weapon.deadly else "",
        f"Versatile: may deal {weapon.versatile} damage." if weapon.versatile else "",
        f"Demon Bane: {bane.dice} {bane.type} more to demons." if bane else "",
        *(f"{trait.capitalize()}: {TRAITS[trait]}" for trait in weapon.traits),
    )
    attack = weapons.attack_bonus(actor, weapon)
    return Armed(weapon.name, attack, damage_of(actor, weapon), tuple(filter(None, notes)))


def _features(actor: Actor) -> list[str]:
    sheet, ancestry = actor.sheet, actor.ancestry
    said = [f"{ancestry.size}. {ancestry.looks}".strip()] if ancestry else []
    said += [", ".join(sheet.natures).capitalize() + "."] if sheet.natures else []
    said += [": ".join(POWERS[power]) for power in actor.powers]
    said += [_aura(sheet.aura)] if sheet.aura else []
    said += [f"Resists {points} {kind}." for kind, points in sheet.resists.items()]
    said += [f"Takes {points} more from {kind}." for kind, points in sheet.vulnerable.items()]
    return said


def _aura(aura: Aura) -> str:
    harms = [f"{harm.dice or '(dice missing)'} {harm.type}" for harm in aura.damage]
    stake = " and ".join(harms + [f"{aura.cp} CP"] * bool(aura.cp))
    who = f", for those with {aura.from_cp} CP or more" if aura.from_cp else ""
    every = "each round" if aura.rounds == 1 else f"every {aura.rounds} rounds"
    save = f"a DC {aura.dc} {label_of(aura.save)} save {every}"
    return f"{aura.name}, {aura.feet} ft: {save}, against {stake or 'no harm'}{who}."
