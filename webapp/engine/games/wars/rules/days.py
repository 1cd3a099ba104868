"""The passing of days, with all that each of them asks for and gives back."""

from dataclasses import replace

from webapp.engine.games.wars.data.conditions import POSSESSED
from webapp.engine.games.wars.data.lore import POSSESSION_DC
from webapp.engine.games.wars.facts.cast import DaysPassed
from webapp.engine.games.wars.facts.waiting import RollClosed, raising
from webapp.engine.games.wars.matters import MOST_DAYS_OWED, Purpose, Roll
from webapp.engine.games.wars.rules import health
from webapp.engine.games.wars.rules.conditions import expire
from webapp.engine.games.wars.rules.outcomes import call_for, call_for_recovery
from webapp.engine.games.wars.rules.turns import PassDays, calm
from webapp.engine.games.wars.scene import Scene, rule


def _pass_days(scene: Scene, move: PassDays) -> None:
    state = scene.state
    if state.fight:
        scene.play.forbid("A fight is going on.")
    scene.write(DaysPassed(move.days, text=f"Day {state.day + move.days} dawns."))
    for who, figure in list(state.figures.items()):
        if figure.is_out:
            continue
        calm(scene, who)
        expire(scene, who, "day", by=state.day)
        health.mend(scene, who, move.days)
        if figure.health == "dying" and not _waiting(scene, who, "recovery"):
            call_for_recovery(scene, who)
        _call_for_daily_saves(scene, who, move.days)


def _call_for_daily_saves(scene: Scene, who: str, days: int) -> None:
    """They are thrown one at a time, since the first success ends them."""
    if (possessed := scene.state.figure(who).condition(POSSESSED)) is None:
        return
    if key := _waiting(scene, who, "release"):
        owed = scene.state.rolls[key]
        scene.write(RollClosed(who, key), key)
        more = min(owed.days_owed + days, MOST_DAYS_OWED)
        scene.write(raising(replace(owed, days_owed=more)), key)
    else:
        dc = possessed.dc or POSSESSION_DC
        save = Roll("release", "Daily Will save against possession", who, dc, "will")
        call_for(scene, replace(save, days_owed=days - 1, secret=possessed.secret))


def _waiting(scene: Scene, who: str, purpose: Purpose) -> str | None:
    rolls = scene.state.rolls.items()
    return next((key for key, one in rolls if (one.character, one.purpose) == (who, purpose)), None)


RULES = {PassDays: rule(_pass_days)}
