"""From what was said at the table to each runner's attempt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from webapp.engine.games.chase import roller
from webapp.engine.games.chase.chase import Chase, Entry
from webapp.engine.games.chase.choices import Choice, Manoeuvre, Plan
from webapp.engine.games.chase.exchanges.attempts import Attempt
from webapp.engine.games.chase.roller import Rolled
from webapp.engine.games.chase.sheet import mode_named
from webapp.engine.games.chase.shooting_and_hampering import check_shot, still_possible
from webapp.engine.games.chase.state import State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.play import Play


@dataclass(frozen=True)
class Lineup:
    """The next exchange of a chase. It has an attempt for each runner whose sheet is held."""

    chase: Chase
    manoeuvre: Manoeuvre
    attempts: tuple[Attempt, ...]
    entries: dict[str, Entry]
    tiring: int

    @property
    def number(self) -> int:
        return self.chase.done + 1


def line_up(
    state: State, chase: Chase, manoeuvre: Manoeuvre | None, plans: Sequence[Plan] = ()
) -> Lineup:
    if manoeuvre and chase.declared:
        raise Refusal("A manoeuvre is announced already. Run it, or take it back.")
    manoeuvre = _led(state, chase, chase.declared.manoeuvre if chase.declared else manoeuvre)
    entries = chase.declared.entries if chase.declared else {}
    planned = {plan.runner: plan for plan in plans}
    if len(planned) < len(plans):
        raise Refusal("A runner can have only one plan in an exchange.")
    for runner in planned:
        if not chase.runs(runner):
            raise Refusal(f"{state.name(runner)} is not running in this chase.")

    leader, attempts = state.sheet(manoeuvre.leader or ""), []
    foremost = min(chase.running("prey"), key=lambda one: one.id != manoeuvre.leader).id
    for one in chase.running():
        if one.id in state.roster:
            plan, entry = planned.get(one.id, Plan(one.id)), entries.get(one.id)
            choice = plan.choice or (still_possible(chase, entry.choice) if entry else Choice())
            sheet, target = state.sheet(one.id), choice.target or foremost
            attempts.append(
                Attempt(one, sheet, manoeuvre, leader, choice, target, plan, state.settings)
            )
    for shooter in (one for one in attempts if one.choice.shoots):
        check_shot(chase, shooter, shooter.target)
    return Lineup(chase, manoeuvre, tuple(attempts), entries, int(chase.tires(state.settings)))


def manoeuvre_objections(state: State, lineup: Lineup) -> Iterator[str]:
    if lineup.chase.declared:
        return  # They were heard when it was announced.
    manoeuvre, cap = lineup.manoeuvre, state.settings.cap
    leader = state.sheet(manoeuvre.leader or "")
    if cap is not None and manoeuvre.difficulty > cap:
        yield f"This table caps the difficulty at {cap}."
    if manoeuvre.mode and manoeuvre.mode not in leader.modes:
        yield f"{leader.name} has no movement mode called “{manoeuvre.mode}”."
    if manoeuvre.mode and manoeuvre.mode in manoeuvre.cancels:
        yield f"{leader.name} cannot use {manoeuvre.mode} on a route that cancels it."


def _led(state: State, chase: Chase, manoeuvre: Manoeuvre | None) -> Manoeuvre:
    if manoeuvre is None:
        raise Refusal("The prey has not named a manoeuvre yet.")
    prey = chase.running("prey")
    if not prey:
        raise Refusal("This chase has no prey left. End it, or let one join.")
    leader = manoeuvre.leader or prey[0].id
    # Whoever gives up after announcing a manoeuvre has still set the route.
    if not chase.declared and not chase.is_prey(leader):
        raise Refusal(f"{state.name(leader)} is not running as prey, so names no manoeuvre.")
    cancels = tuple(dict.fromkeys(filter(None, map(mode_named, manoeuvre.cancels))))
    return replace(manoeuvre, leader=leader, mode=mode_named(manoeuvre.mode), cancels=cancels)


def hear_objections(state: State, lineup: Lineup, play: Play) -> None:
    for objection in manoeuvre_objections(state, lineup):
        play.forbid(objection)
    for attempt in lineup.attempts:
        if attempt.plan.shot_total is not None and not attempt.choice.shoots:
            raise Refusal(f"{attempt.sheet.name} has a total for a shot, but is not shooting.")
        for objection in attempt.objections():
            play.forbid(objection)


def shot_dice(lineup: Lineup, attempt: Attempt, play: Play) -> Rolled:
    entry, typed = lineup.entries.get(attempt.runner.id), attempt.plan.shot_total
    if entry and entry.shot and typed is None:
        return entry.shot
    return roller.roll(attempt.settings, play, f"{attempt.sheet.name}’s shot", typed)


def run_dice(lineup: Lineup, attempt: Attempt, play: Play) -> Rolled:
    entry, typed = lineup.entries.get(attempt.runner.id), attempt.plan.total
    if entry and typed is None:
        return entry.run
    return roller.roll(attempt.settings, play, f"{attempt.sheet.name}’s run", typed)
