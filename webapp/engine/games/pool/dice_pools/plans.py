"""A roll before it is made: its pool, its difficulty, its cost and what stands in its way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.actions.costs import FREE, PRICES, Cost, Price
from webapp.engine.games.pool.character import Character
from webapp.engine.games.pool.dice_pools.odds import odds_of
from webapp.engine.games.pool.dice_pools.successes import impossible, is_automatic, playable
from webapp.engine.games.pool.settings import Weapon
from webapp.engine.games.pool.state import Check, Purpose, State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.play import Play
from webapp.engine.table.totals import Part, Total, add_up


@dataclass(frozen=True)
class KeptRoll:
    who: Character
    check: Check
    successes: int
    secret: bool


Consequence = Callable[[State, KeptRoll, Play], None]


@dataclass(frozen=True)
class Plan:
    who: Character
    check: Check
    price: Price
    objections: tuple[str, ...]
    because: tuple[str, ...]
    then: Consequence | None = None  # What comes of it, once it is kept.

    @property
    def automatic(self) -> bool:
        return is_automatic(self.check.pool.value, self.check.difficulty.value)


@dataclass(frozen=True)
class Prospect:
    """What a screen shows before a roll."""

    pool: Total
    difficulty: Total
    automatic: bool
    price: str
    objections: tuple[str, ...]
    chance: float | None  # For a GM (A8).


def dice_for(who: Character, talent: str, skill: str = "") -> tuple[Part, ...]:
    """A Talent with a Skill (rule 9), or a Resource by its level (A14)."""
    level = who.sheet.level("talent" if talent in lore.TALENTS else "resource", talent)
    if not (skill := lore.spelt(skill)):
        return (Part(talent.title(), level),)
    if (rating := who.sheet.rating(skill)) is None:
        raise Refusal(f"{who.name} has no Skill, Domain or Art called “{skill}”.")
    return Part(talent.title(), level), Part(skill, rating)


def plan(
    state: State,
    who: Character,
    purpose: Purpose,
    label: str,
    dice: Iterable[Part],
    *difficulty: Part,
    about: str = "",
    weapon: Weapon | None = None,
    cost: Cost = FREE,
    objections: Iterable[str | None] = (),
    because: tuple[str, ...] = (),
    then: Consequence | None = None,
) -> Plan:
    if purpose != "task" and state.open_roll(who.id, purpose, about):
        raise Refusal(f"{who.name} has already rolled for that. Keep the result first.")
    pool, hardness = list(dice), list(difficulty)
    if cost.price == "split":
        fighter = state.fighters[who.id]
        hardness.append(Part("Split", fighter.splits))
        if state.settings.splits_divide_dice:
            whole = sum(part.amount for part in pool)
            # Odd dice go to the earlier rolls.
            share = (whole + fighter.split_rolls - 1) // (fighter.splits + 1)
            pool.append(Part("Split", share - whole))
    if who.lost_dice:
        pool.append(Part("Wounds", -who.lost_dice))
    size, named = add_up("Dice", *pool), add_up("Difficulty", *hardness)
    check = Check(
        purpose,
        label,
        _held_to(size, max(size.value, 0)),
        _held_to(named, playable(named.value)),
        about,
        weapon,
    )
    found = (who.barred, cost.objection, impossible(named.value), *objections)
    return Plan(who, check, cost.price, tuple(dict.fromkeys(filter(None, found))), because, then)


def prospect(state: State, planned: Plan, *, for_gm: bool) -> Prospect:
    pool, difficulty = planned.check.pool, planned.check.difficulty
    return Prospect(
        pool=pool,
        difficulty=difficulty,
        automatic=planned.automatic and not planned.objections,
        price=PRICES[planned.price],
        objections=planned.objections,
        chance=odds_of(pool.value, difficulty.value, state.settings).chance if for_gm else None,
    )


def _held_to(total: Total, value: int) -> Total:
    if value == total.value:
        return total
    return add_up(total.label, *total.parts, Part(f"Held at {value}", value - total.value))
