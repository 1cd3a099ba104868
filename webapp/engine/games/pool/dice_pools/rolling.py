"""Making a roll: a Talent and a Skill, or whatever another chapter plans (rules 9 to 16, 22)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.actions.costs import FREE, PRICES, Price, action, pay, refund
from webapp.engine.games.pool.actions.running import Acted
from webapp.engine.games.pool.dice_pools.odds import is_credible
from webapp.engine.games.pool.dice_pools.opposed import tell_verdict
from webapp.engine.games.pool.dice_pools.plans import (
    KeptRoll,
    Plan,
    Prospect,
    dice_for,
    plan,
    prospect,
)
from webapp.engine.games.pool.dice_pools.successes import (
    NamedDifficulty,
    Result,
    Successes,
    count,
    in_words,
    throw_pool,
)
from webapp.engine.games.pool.lore import NO_HERBS, Resource, Talent
from webapp.engine.games.pool.state import (
    Check,
    Effects,
    Outcome,
    Roll,
    Rules,
    State,
    rank,
    subject,
)
from webapp.engine.games.pool.wording import aloud, aside
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Label, Many, Whole
from webapp.engine.table.dice import Throw
from webapp.engine.table.journal import JournalLine, Tray
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule
from webapp.engine.table.totals import Part

REMEMBERED = 6  # Kept tasks stay a while, since someone may yet oppose them.


@dataclass(frozen=True, kw_only=True)
class Rolling(CharacterMove):
    automatic: bool = False
    successes: Successes | None = None  # Real dice, counted at the table.


@dataclass(frozen=True)
class RollTask(Rolling):
    type = "roll"
    talent: Literal[Talent, Resource]
    skill: Label = ""
    difficulty: NamedDifficulty = lore.USUAL_DIFFICULTY
    extra_dice: Annotated[int, Whole("The number of extra dice", -100, 100)] = 0
    opposes: EventId | None = None
    reflexive: bool | None = None  # None leaves it to the Skill.


@dataclass(frozen=True)
class Rolled(CharacterFact):
    """With no throw, this is an automatic success."""

    type = "pool.rolled"
    check: Check
    result: Result
    price: Price
    kept: bool  # No Soul reroll was possible.
    keeps: Annotated[tuple[EventId, ...], Many("earlier rolls", 1_000)] = ()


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
    result = Result(1) if move.automatic else throw_for(state, check, move.successes, play)
    # Nobody is made to wait on a choice that they do not have, or on a roll kept from them.
    choice = who.points("soul") > soul_spent and check.pool.value > 0 and not move.automatic
    kept = not choice or (move.secret and not who.npc)
    # Rolling again keeps a plain result, so that no tap is spent on it. A secret roll leaves the
    # open ones alone, or keeping one would give it away.
    keeps = tuple(one.id for one in state.plain_rolls(who.id) if one.secret or not move.secret)
    play.write(Rolled(who.id, check, result, planned.price, kept, keeps), *planned.because)
    if kept and planned.then:
        planned.then(state, KeptRoll(who, check, result.successes, move.secret), play)


def throw_for(state: State, check: Check, typed: int | None, play: Play) -> Result:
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
        cost=FREE if reflexive else action(state, who),
        because=(move.opposes,) if move.opposes else (),
    )


def _prospects(state: State, move: RollTask, play: Play) -> tuple[Prospect, ...]:
    """One for each difficulty, since the tap that names it is also the one that rolls."""
    plans = (_plan_task(state, replace(move, difficulty=one)) for one in lore.DIFFICULTIES)
    return tuple(prospect(state, planned, for_gm=play.by_gm) for planned in plans)


def in_vain(kept: KeptRoll, reason: str, play: Play) -> None:
    """Things may have moved on while the roll waited to be kept."""
    play.write(Acted(kept.who.id, f"rolled in vain: {reason}", "nothing", secret=kept.secret))


def outcome_of(result: Result, throws: tuple[Throw, ...]) -> Outcome:
    return Outcome(result.successes, Tray(throws[0], result.marks) if throws else None)


def _accepted_by(state: State, fact: Rolled) -> list[Roll]:
    """The earlier rolls that this one keeps, unless another device has seen to them."""
    return [
        replace(one, kept=one.outcomes[0].successes)
        for one in state.plain_rolls(fact.character)
        if one.id in fact.keeps
    ]


def _rolled(state: State, fact: Rolled, event: Event) -> None:
    who, check = subject(state, fact.character).id, fact.check
    ranked = who in state.fighters and state.fighters[who].initiative is not None
    if check.purpose == "initiative" and ranked and not fact.overruled:
        raise Misfit(f"{state.face(who).name} rolled initiative on two devices. It counts once.")
    allowed = any(warning.endswith(NO_HERBS) for warning in fact.overruled)
    if check.purpose == "brew" and not (subject(state, who).points("herbs") or allowed):
        raise Misfit(f"{state.face(who).name} brewed with herbs that were gone. It does not count.")
    for earlier in _accepted_by(state, fact):
        store_roll(state, earlier)
    kept = fact.result.successes if fact.kept else None
    outcomes = (outcome_of(fact.result, fact.throws),)
    store_roll(state, Roll(event.id, who, check, outcomes, kept, fact.secret, event.id))
    if not state.is_too_late(check):
        if check.purpose == "defence":  # Another device may have rolled one too.
            refund(state, who, check.about, event)
        attack = check.purpose == "attack"
        pay(state, fact.character, fact.price, attack=attack, about=check.about, secret=fact.secret)


def store_roll(state: State, roll: Roll) -> None:
    state.rolls[roll.id] = roll
    if roll.check.purpose == "initiative":
        rank(state, roll)
    if roll.kept is not None and roll.check.purpose != "task":
        del state.rolls[roll.id]
    # Counted apart, or a secret roll would show by pushing out one that players can see.
    kept = [one for one in state.rolls.values() if one.kept is not None]
    for old in [one for one in kept if one.secret == roll.secret][:-REMEMBERED]:
        if old.check.about not in state.rolls:
            del state.rolls[old.id]


def with_dice(line: JournalLine, outcome: Outcome) -> JournalLine:
    return replace(line, trays=(outcome.tray,) if outcome.tray else ())


def _tell_rolled(state: State, fact: Rolled) -> list[JournalLine]:
    check, successes = fact.check, fact.result.successes
    result = in_words(successes) if fact.throws else "takes the automatic success"
    price = f", using {PRICES[fact.price]}" if fact.price != "nothing" else ""
    words = f"{check.label} at difficulty {check.difficulty.value}{price}: {result}"
    lines = [with_dice(aloud(state, fact, words), outcome_of(fact.result, fact.throws))]
    lines.append(aside(state, fact, "", check.pool, check.difficulty))
    if fact.kept:
        lines += tell_verdict(
            state, Roll("", fact.character, check, (), successes, fact.secret, "")
        )
    for earlier in _accepted_by(state, fact):
        lines += tell_verdict(state, earlier)
    return lines


RULES: Rules = {
    RollTask: replace(rolling(_plan_task), preview=_prospects),
}


EFFECTS: Effects = {
    Rolled: Effect(_rolled, _tell_rolled, own=True),
}
