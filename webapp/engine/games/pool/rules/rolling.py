"""Making a roll, buying a second with Soul, and keeping one (rules 9 to 16, 20 and 22)."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.moves.rolls import Keep, Reroll, Rolling, RollTask
from webapp.engine.games.pool.odds import is_credible
from webapp.engine.games.pool.rules import actions, points
from webapp.engine.games.pool.rules.outcomes import take_effect
from webapp.engine.games.pool.rules.plans import Plan, Prospect, dice_for, plan, prospect
from webapp.engine.games.pool.state import Roll, State
from webapp.engine.games.pool.successes import Result, count, throw_pool
from webapp.engine.records.errors import Refusal
from webapp.engine.table.moves import Move
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule
from webapp.engine.table.totals import Part

Rules = dict[type[Move], Rule[State]]


def rolling(
    planner: Callable[[State, Any], Plan], decide: Callable[[State, Any, Play], None] | None = None
) -> Rule[State]:
    """The rule for a move that is a roll from a character's own sheet."""
    return Rule(
        decide or (lambda state, move, play: roll(state, planner(state, move), move, play)),
        own=True,
        preview=lambda state, move, play: prospect(state, planner(state, move), for_gm=play.by_gm),
    )


def roll(state: State, planned: Plan, move: Rolling, play: Play, *, soul_spent: int = 0) -> None:
    who, check = planned.who, planned.check
    for objection in planned.objections:
        play.forbid(objection)
    if move.automatic and not planned.automatic:
        needed = 3 * check.difficulty.value
        play.forbid(f"An automatic success takes {needed} dice, and this is {check.pool.value}.")
    result = Result(1) if move.automatic else _throw(state, check, move.successes, play)
    # Nobody is made to wait on a choice that they do not have, or on a roll kept from them.
    choice = who.points("soul") > soul_spent and check.pool.value > 0 and not move.automatic
    kept = not choice or (move.secret and not who.npc)
    # Rolling again keeps a plain result, so that no tap is spent on it. A secret roll leaves the
    # open ones alone, or keeping one would give it away.
    keeps = tuple(one.id for one in state.plain_rolls(who.id) if one.secret or not move.secret)
    play.write(facts.Rolled(who.id, check, result, planned.price, kept, keeps), *planned.because)
    if kept:
        take_effect(state, who, check, result.successes, play, secret=move.secret)


def _throw(state: State, check: facts.Check, typed: int | None, play: Play) -> Result:
    if typed is not None:
        dice = check.pool.value
        if not is_credible(typed, dice, check.difficulty.value, state.settings):
            play.forbid(
                f"Successes: {typed} is too many for {dice} {'die' if dice == 1 else 'dice'}. "
                "Count again, or enter the faces."
            )
        return Result(play.cup.typed_total(typed, count=check.pool.value).total)
    throw = throw_pool(play.cup, check.pool.value, state.settings)
    return count(throw, check.difficulty.value, state.settings)


def _plan_task(state: State, move: RollTask) -> Plan:
    who = state.character(move.character)
    dice = dice_for(who, move.talent, move.skill)
    label = f"rolls {' + '.join(part.label for part in dice)}"
    if move.opposes:
        rival = state.rolls.get(move.opposes)
        if rival is None or rival.check.purpose != "task" or rival.check.about:
            raise Refusal("That roll can no longer be opposed.")
        if rival.character == who.id:
            raise Refusal("Nobody opposes their own roll.")
        label += "" if rival.secret else f" against {state.face(rival.character).name}"
    reflexive = move.reflexive
    if reflexive is None:
        instinct = dice[-1].label in (*lore.REFLEXIVE_SKILLS, "Soul", "Fortitude")
        reflexive = instinct or move.opposes is not None
    return plan(
        state,
        who,
        "task",
        label,
        (*dice, *[Part("Extra dice", move.extra_dice)] * bool(move.extra_dice)),
        Part("Named by the GM", move.difficulty),
        about=move.opposes or "",
        cost=actions.FREE if reflexive else actions.action(state, who),
        because=(move.opposes,) if move.opposes else (),
    )


def _prospects(state: State, move: RollTask, play: Play) -> tuple[Prospect, ...]:
    """One for each difficulty, since the tap that names it is also the one that rolls."""
    plans = (_plan_task(state, replace(move, difficulty=one)) for one in lore.DIFFICULTIES)
    return tuple(prospect(state, planned, for_gm=play.by_gm) for planned in plans)


def _open_roll(state: State, move: Reroll | Keep) -> Roll:
    found = state.rolls.get(move.roll)
    if found is None or found.character != move.character or found.kept is not None:
        raise Refusal("That roll has been settled already.")
    return found


def _reroll(state: State, move: Reroll, play: Play) -> None:
    who, first = state.character(move.character), _open_roll(state, move)
    if len(first.outcomes) > 1:
        raise Refusal("Soul buys one reroll for each roll.")
    if state.is_too_late(first.check):
        raise Refusal("That blow has been dealt with already. Keep the roll to put it away.")
    if objection := who.barred or points.shortfall(who, "soul", 1):
        play.forbid(objection)
    result = _throw(state, first.check, move.successes, play)
    play.write(facts.Rerolled(who.id, first.id, result, secret=first.secret), first.last)
    points.change(who, "soul", -1, "a reroll", play, secret=first.secret)


def _keep(state: State, move: Keep, play: Play) -> None:
    who, made = state.character(move.character), _open_roll(state, move)
    if move.choice >= len(made.outcomes):
        raise Refusal("That roll has only one result.")
    successes = made.outcomes[move.choice].successes
    if move.ruled is not None:
        if not play.by_gm:
            raise Refusal("Only a GM may change a result.")
        play.warn(f"The GM changed the result from {successes} to {move.ruled}.")
        successes = move.ruled
    play.write(facts.Kept(who.id, made.id, successes, secret=made.secret), made.last)
    take_effect(state, who, made.check, successes, play, secret=made.secret)


RULES: Rules = {
    RollTask: replace(rolling(_plan_task), preview=_prospects),
    Reroll: Rule(_reroll, own=True),
    Keep: Rule(_keep, own=True),
}
