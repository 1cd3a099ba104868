"""What each runner rolls, and against what, with no dice yet (rules 5, 7 and 20)."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.games.chase.chase import Check
from webapp.engine.games.chase.choices import Plan
from webapp.engine.games.chase.movement_modes import Mover
from webapp.engine.games.chase.roller import Rolled
from webapp.engine.games.chase.settings import Settings
from webapp.engine.games.chase.shooting_and_hampering import (
    ON_THE_RUN,
    SHOOTING,
    hampering,
    shot_pool,
    when_hit,
)
from webapp.engine.table.totals import Part, Total, add_up


@dataclass(frozen=True)
class Terms:
    """A check before its dice."""

    pool: tuple[Part, ...]  # From the sheet.
    modifiers: tuple[Part, ...]
    against: Total

    def hit(self, times: int) -> "Terms":
        return Terms(self.pool, (*self.modifiers, *when_hit(times)), self.against)

    def check(self, rolled: Rolled) -> Check:
        pool = () if rolled.with_pool else self.pool
        roll = add_up("Roll", Part(rolled.label, rolled.total), *pool)
        value = roll.value + sum(part.amount for part in self.modifiers)
        return Check(roll, rolled.throws, self.modifiers, value, self.against)


@dataclass(frozen=True)
class Attempt(Mover):
    target: str  # The prey at whom they would shoot.
    plan: Plan
    settings: Settings

    def objections(self) -> Iterator[str]:
        name = self.sheet.name
        yield from self.mode_objections()
        if self.choice.shoots and not self.sheet.ranged:
            yield f"{name} has no ranged attack."
        on_foot = {talent.name for talent in self.sheet.talents if not talent.mode}
        for unknown in (one for one in self.choice.talents if one not in on_foot):
            yield f"{name} has no talent called “{unknown}” to add on foot."

    def run(self) -> Terms:
        """The manoeuvre, before any hits."""
        skill = Part("Athletics", self.sheet.athletics)
        if self.plan.skill is not None:
            skill = Part("Another skill", self.plan.skill)
        attribute = self.sheet.part("dex" if self.way == "own_mode" else self.manoeuvre.attribute)
        pool = (attribute, skill, *self.talents())
        return Terms(pool, tuple(self._modifiers()), self.difficulty(self.plan.surcharge))

    def shot(self) -> Terms | None:
        """Against the prey's number, whichever way the hunter takes (A18)."""
        against = add_up("Difficulty", Part("Named", self.manoeuvre.difficulty))
        return Terms(shot_pool(self.sheet), (ON_THE_RUN,), against) if self.choice.shoots else None

    def _modifiers(self) -> Iterator[Part]:
        yield from hampering(self, self.settings)
        if self.choice.shoots:
            yield SHOOTING
        if self.plan.modifier:
            yield Part("GM’s modifier", self.plan.modifier)
