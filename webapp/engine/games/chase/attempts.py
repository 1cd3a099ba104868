"""What each runner rolls, and against what: rules 5, 7 and 11 to 24, with no dice yet."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.games.chase.chase import Runner
from webapp.engine.games.chase.choices import Choice, Manoeuvre, Plan, Way
from webapp.engine.games.chase.facts import Check
from webapp.engine.games.chase.roller import Rolled
from webapp.engine.games.chase.settings import Settings
from webapp.engine.games.chase.sheet import Attribute, Ranged, Sheet, mode_named
from webapp.engine.table.totals import Part, Total, add_up

OWN_MODE_DIFFICULTY = 7


@dataclass(frozen=True)
class Terms:
    """A check before its dice."""

    pool: tuple[Part, ...]  # From the sheet.
    modifiers: tuple[Part, ...]
    against: Total

    def hit(self, times: int) -> "Terms":
        if not times:
            return self
        hits = Part("Hit" if times == 1 else f"Hit {times} times", -times)
        return Terms(self.pool, (*self.modifiers, hits), self.against)

    def check(self, rolled: Rolled) -> Check:
        pool = () if rolled.with_pool else self.pool
        roll = add_up("Roll", Part(rolled.label, rolled.total), *pool)
        value = roll.value + sum(part.amount for part in self.modifiers)
        return Check(roll, rolled.throws, self.modifiers, value, self.against)


@dataclass(frozen=True)
class Attempt:
    """One runner, facing one manoeuvre."""

    runner: Runner
    sheet: Sheet
    manoeuvre: Manoeuvre
    leader: Sheet
    choice: Choice
    target: str  # The prey at whom they would shoot.
    plan: Plan
    settings: Settings

    @property
    def leads(self) -> bool:
        return self.runner.id == self.manoeuvre.leader

    @property
    def lacks_mode(self) -> bool:
        mode = self.manoeuvre.mode
        return bool(mode) and mode not in self.sheet.modes and not self.leads

    @property
    def usable_modes(self) -> tuple[str, ...]:
        """Those that earn the fixed difficulty, best first."""
        useless = {*self.leader.modes, *self.manoeuvre.cancels, self.manoeuvre.mode}
        modes = self.sheet.modes if self.runner.side == "hunter" else ()
        return tuple(mode for mode in modes if mode not in useless)

    @property
    def wanted_mode(self) -> str:
        best = next(iter(self.usable_modes or self.sheet.modes), "")
        return mode_named(self.choice.mode) or best

    @property
    def way(self) -> Way:
        way = self.choice.way
        if way and not (way == "own_mode" and self.wanted_mode in self.manoeuvre.cancels):
            return way
        if not self.lacks_mode:
            return "follow"
        return "own_mode" if self.usable_modes and not way else "improvise"

    @property
    def mode(self) -> str:
        """The one that this runner moves by."""
        by_way = {"follow": self.manoeuvre.mode, "own_mode": self.wanted_mode, "improvise": ""}
        return by_way[self.way]

    def objections(self) -> Iterator[str]:
        name = self.sheet.name
        if self.way == "own_mode" and self.mode not in self.usable_modes:
            yield f"{name} is no hunter with a usable movement mode that {self.leader.name} lacks."
        if self.way == "follow" and self.lacks_mode:
            yield f"{name} lacks {self.manoeuvre.mode}, so must improvise a way to follow."
        if self.choice.shoots and not self.sheet.ranged:
            yield f"{name} has no ranged attack."
        on_foot = {talent.name for talent in self.sheet.talents if not talent.mode}
        for unknown in (one for one in self.choice.talents if one not in on_foot):
            yield f"{name} has no talent called “{unknown}” to add on foot."

    def run(self) -> Terms:
        """The manoeuvre, before any hits."""
        own = self.way == "own_mode"
        skill = Part("Athletics", self.sheet.athletics)
        if self.plan.skill is not None:
            skill = Part("Another skill", self.plan.skill)
        attribute = self._attribute("dex" if own else self.manoeuvre.attribute)
        against = [Part(self.mode or "Own mode", OWN_MODE_DIFFICULTY) if own else self._named()]
        if self.way == "improvise":
            against.append(Part("Improvised", self.plan.surcharge))
        pool = (attribute, skill, *self._talents())
        return Terms(pool, tuple(self._modifiers()), add_up("Difficulty", *against))

    def shot(self) -> Terms | None:
        if not self.choice.shoots:
            return None
        ranged, athletics = self.sheet.ranged or Ranged("Untrained", 0), self.sheet.athletics
        skill = Part(ranged.name, ranged.level)
        if ranged.level > athletics:
            skill = Part(f"{ranged.name} {ranged.level}, capped at Athletics", athletics)
        pool = (self._attribute(ranged.attribute), skill)
        return Terms(pool, (Part("On the run", -1),), add_up("Difficulty", self._named()))

    def _named(self) -> Part:
        return Part("Named", self.manoeuvre.difficulty)

    def _attribute(self, attribute: Attribute) -> Part:
        return Part(attribute.title(), getattr(self.sheet, attribute))

    def _talents(self) -> Iterator[Part]:
        """Only the best that fits counts (A14). A mode's talent fits whenever it is in use."""
        said = () if self.way == "own_mode" else self.choice.talents
        fitting = [
            talent
            for talent in self.sheet.talents
            if (talent.mode == self.mode if talent.mode else talent.name in said)
        ]
        for place, talent in enumerate(sorted(fitting, key=lambda one: -one.level)):
            yield Part(talent.name, talent.level, counts=place == 0)

    def _modifiers(self) -> Iterator[Part]:
        if self.manoeuvre.hampers:
            if self.leads:
                yield Part("Hampering", -1)
            if self.settings.hamper_twice if self.leads else self.way != "own_mode":
                yield Part("Obstructed route", -1)
        if self.choice.shoots:
            yield Part("Shooting", -1)
        if self.plan.modifier:
            yield Part("GM’s modifier", self.plan.modifier)
