"""The items' trails, and all that follows from them and the scenes together."""

from collections import defaultdict
from dataclasses import dataclass, replace

from webapp.engine.games.lives.reports.scenes import Scenes
from webapp.engine.games.lives.reports.trails import learn_from_loot, trace, without_the_departed
from webapp.engine.games.lives.state import State
from webapp.engine.games.lives.world import Step


@dataclass(frozen=True)
class Stay:
    """An item's time with one character."""

    arrival: Step
    departure: Step | None
    named_as: str | None = None  # The step that their first move from there names.

    @property
    def taken_by_gm(self) -> bool:
        return self.departure is not None and self.departure.mover is None


class Pieced:
    def __init__(self, state: State, scenes: Scenes) -> None:
        self.trails = without_the_departed(trace(state, state.faces(), scenes), state)
        self.sides = dict(scenes.sides)
        learn_from_loot(state, scenes, self.trails, self.sides)
        self.stays = self._last_stays()
        self.placeholders_of: dict[str, list[str]] = defaultdict(list)
        # For an event, another seat's that tells of the same moment.
        self.told_under: dict[str, str] = {}
        for placeholder, step in self.trails.merged.items():
            self.placeholders_of[step.id].append(placeholder)
            if not state.logged[placeholder].event.because:
                self.told_under[placeholder] = step.id
        self.told_under |= scenes.links

    def _last_stays(self) -> dict[str, dict[str, Stay]]:
        stays: dict[str, dict[str, Stay]] = defaultdict(dict)
        for item, trail in self.trails.steps.items():
            holder = None
            for step in trail:
                if holder and step.mover and not stays[holder][item].named_as:
                    stays[holder][item] = replace(stays[holder][item], named_as=step.previous)
                if holder and (step.holder != holder or not step.mover):
                    stays[holder][item] = replace(stays[holder][item], departure=step)
                if step.holder and step.is_arrival:
                    stays[step.holder][item] = Stay(step, None)
                holder = step.holder
        return stays
