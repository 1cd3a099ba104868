"""Movement talents and Movement Modes: which way each runner takes (rules 11 to 15)."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.games.chase.chase import Runner
from webapp.engine.games.chase.choices import Choice, Manoeuvre, Way
from webapp.engine.games.chase.sheet import ROUTES, Sheet, mode_named
from webapp.engine.table.totals import Part, Total, add_up

OWN_MODE_DIFFICULTY = 7


@dataclass(frozen=True)
class Mover:
    """One runner, facing one manoeuvre, and the way that they take."""

    runner: Runner
    sheet: Sheet
    manoeuvre: Manoeuvre
    leader: Sheet
    choice: Choice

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

    def mode_objections(self) -> Iterator[str]:
        name = self.sheet.name
        if self.way == "own_mode" and self.mode not in self.usable_modes:
            yield f"{name} is no hunter with a usable movement mode that {self.leader.name} lacks."
        if self.way == "follow" and self.lacks_mode:
            yield f"{name} lacks {self.manoeuvre.mode}, so must improvise a way to follow."

    def difficulty(self, surcharge: int) -> Total:
        if self.way == "own_mode":
            return add_up("Difficulty", Part(self.mode or "Own mode", OWN_MODE_DIFFICULTY))
        improvised = [Part("Improvised", surcharge)] if self.way == "improvise" else []
        return add_up("Difficulty", Part("Named", self.manoeuvre.difficulty), *improvised)

    def talents(self) -> Iterator[Part]:
        """Only the best that fits counts (A14). A mode's talent fits whenever it is in use."""
        said = () if self.way == "own_mode" else self.choice.talents
        fitting = [
            talent
            for talent in self.sheet.talents
            if (talent.mode == self.mode if talent.mode else talent.name in said)
        ]
        for place, talent in enumerate(sorted(fitting, key=lambda one: -one.level)):
            yield Part(talent.name, talent.level, counts=place == 0)


def route_in_words(mode: str) -> str:
    return f"{ROUTES[mode]}: no {mode}" if mode in ROUTES else f"No {mode}"
