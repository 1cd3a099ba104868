"""The arithmetic of a Strike."""

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.figure import Swing
from webapp.engine.games.wars.matters import Portion
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.sheet import Rank, Weapon
from webapp.engine.table.notation import parse
from webapp.engine.table.totals import Part, Total

PENALTY, AGILE_PENALTY, PENALTY_STEPS = 5, 4, 2


def attack_penalty(swings: tuple[Swing, ...], *, agile: bool = False) -> int:
    steps = min(sum(swing.adds_penalty for swing in swings), PENALTY_STEPS)
    return -steps * (AGILE_PENALTY if agile else PENALTY)


def unusable(actor: Actor, weapon: Weapon) -> str:
    """Why the weapon will not serve, or nothing."""
    if "cursed" in weapon.traits and actor.vitals.forfeit:
        return f"The {weapon.name} has vanished, until {actor.name} atones."
    if actor.vitals.rp < weapon.needs_rp:
        needs = f"The {weapon.name} needs {weapon.needs_rp} RP"
        return f"{needs}, and {actor.name} has {actor.vitals.rp}."
    return ""


def attack_bonus(actor: Actor, weapon: Weapon, *extra: Modifier) -> Total | None:
    if weapon.attack is not None:
        base = [Modifier(weapon.name, weapon.attack)]
    elif actor.ancestry:
        base = [_aim(actor, weapon), actor.trained(_rank(actor, weapon))]
    else:
        return None
    return actor.on_a_check("Attack", (*base, *(one for one in extra if one.amount)))


def from_earlier_swings(
    weapon: Weapon, swings: tuple[Swing, ...], target: str | None, *, penalised: bool
) -> tuple[Modifier, ...]:
    others = (one for one in swings if one.weapon == weapon.name and one.target != target)
    sweeps = target is not None and "sweep" in weapon.traits and any(others)
    penalty = attack_penalty(swings, agile="agile" in weapon.traits) if penalised else 0
    return Modifier("Multiple attacks", penalty), Modifier("Sweep", int(sweeps), "circumstance")


def portions(
    actor: Actor, weapon: Weapon, swings: tuple[Swing, ...], *, versatile: bool, demon: bool
) -> tuple[Portion, ...]:
    if not weapon.damage:
        return ()
    first, *rest = weapon.damage
    kind = weapon.versatile if versatile and weapon.versatile else first.type
    bonuses = (_strength(actor, weapon), _force(weapon, swings))
    lots = [Portion(weapon.name, first.dice, kind, tuple(one for one in bonuses if one.amount))]
    lots += [Portion(weapon.name, harm.dice, harm.type) for harm in rest]
    if demon and weapon.demon_bane:
        lots.append(Portion("Demon Bane", weapon.demon_bane.dice, weapon.demon_bane.type))
    if weapon.deadly:
        lots.append(Portion("Deadly", f"1d{weapon.deadly}", kind, deadly=True))
    return tuple(lots)


def _aim(actor: Actor, weapon: Weapon) -> Modifier:
    strength, dexterity = actor.ability("strength"), actor.ability("dexterity")
    finer = "finesse" in weapon.traits and dexterity.amount > strength.amount
    return dexterity if weapon.range or finer else strength


def _rank(actor: Actor, weapon: Weapon) -> Rank:
    if "chain" not in weapon.traits:
        return actor.sheet.ranks.get("weapons", "untrained")
    rank = actor.sheet.ranks.get("chains", "untrained")
    return "trained" if rank == "untrained" and "chain_mastery" in actor.powers else rank


def _strength(actor: Actor, weapon: Weapon) -> Part:
    # A creature's dice are written whole, with any bonus in them.
    strength = actor.ability("strength").amount if actor.ancestry else 0
    if "propulsive" in weapon.traits:
        return Part("Propulsive", min(strength, strength // 2))
    return Part("Strength", 0 if weapon.range else strength)


def _force(weapon: Weapon, swings: tuple[Swing, ...]) -> Part:
    dice = weapon.damage[0].dice
    if "forceful" not in weapon.traits or not dice:
        return Part("Forceful", 0)
    earlier = min(sum(swing.weapon == weapon.name for swing in swings), 2)
    return Part("Forceful", earlier * sum(handful.count for handful in parse(dice).handfuls))
