"""Shooting and Hampering: what each adds to a shot or a run (rules 16 to 24)."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.engine.games.chase.chase import Chase
from webapp.engine.games.chase.choices import Choice
from webapp.engine.games.chase.movement_modes import Mover
from webapp.engine.games.chase.settings import Settings
from webapp.engine.games.chase.sheet import Ranged, Sheet
from webapp.engine.records.errors import Refusal
from webapp.engine.table.totals import Part

ON_THE_RUN = Part("On the run", -1)  # Of the shot.
SHOOTING = Part("Shooting", -1)  # Of the shooter's run.


def shot_pool(sheet: Sheet) -> tuple[Part, Part]:
    ranged = sheet.ranged or Ranged("Untrained", 0)
    skill = Part(ranged.name, ranged.level)
    if ranged.level > sheet.athletics:
        skill = Part(f"{ranged.name} {ranged.level}, capped at Athletics", sheet.athletics)
    return sheet.part(ranged.attribute), skill


def check_shot(chase: Chase, shooter: Mover, target: str) -> None:
    if shooter.runner.side == "prey":
        raise Refusal(f"{shooter.sheet.name} is prey, and can hamper but not shoot.")
    if not chase.is_prey(target):
        raise Refusal(f"{shooter.sheet.name} can shoot only at prey who are still running.")


def still_possible(chase: Chase, choice: Choice) -> Choice:
    """A phone's shot is not taken if its target has since left."""
    return choice if chase.is_prey(choice.target or "") else replace(choice, shoots=False)


def when_hit(times: int) -> Iterator[Part]:
    if times:
        yield Part("Hit" if times == 1 else f"Hit {times} times", -times)


def hampering(mover: Mover, settings: Settings) -> Iterator[Part]:
    if mover.manoeuvre.hampers:
        if mover.leads:
            yield Part("Hampering", -1)
        if settings.hamper_twice if mover.leads else mover.way != "own_mode":
            yield Part("Obstructed route", -1)
