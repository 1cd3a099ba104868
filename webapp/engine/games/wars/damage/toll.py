"""From dice to what is lost: criticals, saves, resistance, vulnerability and Siege Breaker."""

from dataclasses import dataclass

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.lore import RIGHTEOUS_WEAPONS
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.games.wars.sheet import DamageType
from webapp.engine.games.wars.state import Blow, Portion, State
from webapp.engine.table.totals import Part, Total, add_up

RIGHTEOUS_HANDS_RP = 5


@dataclass(frozen=True)
class Toll:
    hp: Total | None
    si: Total | None


def dealt(blow: Blow) -> dict[DamageType, Total]:
    """What the dice come to, by type, before anything of the target's is counted."""
    totals = {}
    for kind in dict.fromkeys(portion.type for portion in blow.portions):
        lots = [portion for portion in blow.portions if portion.type == kind]
        parts = [
            part
            for lot in lots
            if not lot.deadly
            for part in (Part(f"{lot.label} {lot.dice}".strip(), lot.rolled or 0), *lot.added)
        ]
        _take(parts, "Never below 0", min(_sum(parts), 0))
        if blow.critical and blow.times > 1:
            parts.append(Part(f"Critical × {blow.times}", _sum(parts) * (blow.times - 1)))
        parts += [Part(f"Deadly {lot.dice}", lot.rolled or 0) for lot in lots if lot.deadly]
        totals[kind] = add_up(kind.capitalize(), *parts)
    return totals


def toll(blow: Blow, target: Actor, source: Actor | None) -> Toll:
    totals = dealt(blow)
    spirit = totals.pop("spirit", None)
    totals.pop("healing", None)
    return Toll(
        hp=_to_the_body(totals, blow, target, source) if totals else None,
        si=_to_the_spirit(spirit.value, blow, target, source) if spirit else None,
    )


def toll_in(state: State, blow: Blow) -> Toll:
    return toll(blow, state.actor(blow.target), state.actor(blow.source) if blow.source else None)


def _to_the_body(
    totals: dict[DamageType, Total], blow: Blow, target: Actor, source: Actor | None
) -> Total:
    parts = [part for kind in totals for part in _of_type(kind, totals[kind].value, blow, target)]
    if source and _sum(parts):
        if "siege_breaker" in source.powers and "object" in target.sheet.natures:
            parts.append(Part("Siege Breaker", _sum(parts)))
        if blow.is_strike and source.vitals.rp >= RIGHTEOUS_HANDS_RP:
            weakness = target.sheet.vulnerable.get(RIGHTEOUS_WEAPONS, 0)
            _take(parts, f"Vulnerable to {RIGHTEOUS_WEAPONS}", -weakness)
    _halve(parts, blow.halved_by)
    _take(parts, "Shield Block", min(blow.blocked or 0, _sum(parts)))
    return add_up("Damage", *parts)


def _to_the_spirit(amount: int, blow: Blow, target: Actor, source: Actor | None) -> Total:
    parts = _of_type("spirit", amount, blow, target)
    if source and "angel" in source.sheet.natures and target.standing.tier != "Corrupted":
        _take(parts, "Angels harm only the corrupt", _sum(parts))
    _halve(parts, blow.halved_by)
    return add_up("SI damage", *parts)


def _of_type(kind: DamageType, amount: int, blow: Blow, target: Actor) -> list[Part]:
    """Where the sheet and the tier both speak of a type, the larger number counts."""
    standing, sheet = target.standing, target.sheet
    by_tier = standing.points_as("Corrupted") if kind == "radiant" else 0
    weakness = max(sheet.vulnerable.get(kind, 0), by_tier)
    by_tier = standing.points_as("Blessed") if kind == "corrupted" else 0
    resistance = max(sheet.resists.get(kind, 0), by_tier)

    parts = [Part(kind.capitalize(), amount)]
    _halve(parts, "the save" if blow.saved else "")
    if _sum(parts):
        _take(parts, f"Vulnerable to {kind}", -weakness)
    _take(parts, f"Resists {kind}", min(resistance, _sum(parts)))
    return parts


def _halve(parts: list[Part], cause: str) -> None:
    if cause:
        _take(parts, f"Halved by {cause}", _sum(parts) - _sum(parts) // 2)


def _take(parts: list[Part], label: str, amount: int) -> None:
    if amount:
        parts.append(Part(label, -amount))


def _sum(parts: list[Part]) -> int:
    return sum(part.amount for part in parts)


def in_words(blow: Blow) -> str:
    return " and ".join(f"{total.value} {kind}" for kind, total in dealt(blow).items())


def dice_of(lot: Portion) -> str:
    added = sum(part.amount for part in lot.added)
    return f"{lot.dice or '(dice missing)'}{signed(added) if added else ''} {lot.type}"
