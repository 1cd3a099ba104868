"""Throwing a d20, for a plain check or any rule. A failure stays open while RP could change it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.action_economy import why_helpless
from webapp.engine.games.wars.actor import Actor, label_of, stats_of
from webapp.engine.games.wars.conditions import expire
from webapp.engine.games.wars.damage.dice import raise_blow
from webapp.engine.games.wars.degrees import Degree, degree_of, succeeded
from webapp.engine.games.wars.lore import SAVES
from webapp.engine.games.wars.matters import Noted, raising
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.sheet import Number
from webapp.engine.games.wars.soul_economy.judgment import call_for_judgment
from webapp.engine.games.wars.soul_economy.points import change_soul, remedy_for
from webapp.engine.games.wars.state import Roll
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Label, Many
from webapp.engine.table.dice import D20, Throw
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.totals import Part, Total, add_up

Extras = Annotated[tuple[Modifier, ...], Many("modifiers", 10)]
Outcome = Callable[[Scene, Roll, Degree], None]  # What a roll brings about, once it is final.

ATTACK_WORDS: dict[Degree, str] = {
    "critical success": "a critical hit",
    "success": "a hit",
    "failure": "a miss",
    "critical failure": "a critical miss, and the GM may add worse",
}


@dataclass(frozen=True)
class Check(CharacterMove):
    type = "check"
    stat: Label  # Blank for a flat check.
    dc: Number | None = None
    divine: bool = False  # Against a divine effect.
    modifiers: Extras = ()


def d20(scene: Scene, label: str = "", typed: int | None = None) -> Throw:
    cup = scene.play.cup
    return cup.typed_total(typed, label) if typed else cup.throw(1, D20, label)


def bonus_for(
    scene: Scene, actor: Actor, stat: str, *extra: Modifier, divine: bool = False
) -> Total:
    bonus = actor.bonus(stat, *extra, divine=divine)
    return bonus or missing_bonus(scene, actor, label_of(stat), *extra)


def missing_bonus(scene: Scene, actor: Actor, label: str, *extra: Modifier) -> Total:
    """A GM may go on without it, and the working then says so."""
    scene.play.forbid(f"{actor.name}’s {label} is missing. Fill it in on the sheet.")
    rest = actor.on_a_check(label, (one for one in extra if one.amount))
    return add_up(label, Part(f"{label} is missing", 0, counts=False), *rest.parts)


def with_die(roll: Roll) -> Total:
    parts = roll.bonus.parts if roll.bonus else ()
    return add_up(
        roll.bonus.label if roll.bonus else "Flat", Part("d20", roll.natural or 0), *parts
    )


def throw(
    scene: Scene, roll: Roll, then: Outcome, *against: Total | None, die: Throw | None = None
) -> None:
    """`against` is the working of a DC that only the GM may see."""
    if roll.bonus is None and not roll.is_flat:
        actor = scene.actor(roll.character)
        roll = replace(roll, bonus=bonus_for(scene, actor, roll.stat, divine=roll.divine))
    die = die or d20(scene, roll.bonus.label if roll.bonus else "Flat check")
    roll = replace(roll, natural=die.total, entered=die.entered)
    present(scene, replace(roll, degree=_degree(scene, roll)), then, *filter(None, against))


def present(scene: Scene, roll: Roll, then: Outcome, *against: Total, final: bool = False) -> None:
    actor, remedy = scene.actor(roll.character), remedy_for(roll)
    may_change = remedy is not None and actor.vitals.rp >= remedy.rp and not scene.secret
    needs_ruling = roll.degree is None and roll.purpose != "check"
    stays_open = (may_change or needs_ruling) and not final

    fact = raising(roll) if stays_open else Noted(actor.id)
    scene.write(
        replace(
            fact,
            text=_in_words(actor, roll),
            totals=(with_die(roll),),
            hidden="" if roll.dc is None or against else f"DC {roll.dc}.",
            hidden_totals=against,
        )
    )
    if not (roll.is_flat or roll.rerolled or final):
        expire(scene, actor.id, "check")
    if not stays_open:
        finish(scene, roll, then)


def finish(scene: Scene, roll: Roll, then: Outcome) -> None:
    if roll.degree:
        then(scene, roll, roll.degree)
    call_for_judgment(scene, roll)


def _degree(scene: Scene, roll: Roll) -> Degree | None:
    if roll.dc is None or roll.natural is None:
        return None
    degree = degree_of(roll.natural, roll.total, roll.dc)
    harsh = roll.purpose == "recovery" and scene.state.settings.value.natural_one_worsens_dying
    return "failure" if degree == "critical failure" and roll.is_flat and not harsh else degree


def _check(scene: Scene, move: Check) -> None:
    actor = scene.actor(move.character)
    # The unconscious still save, and make flat checks.
    if actor.figure.is_out or (actor.figure.health != "up" and move.stat not in ("", *SAVES)):
        scene.object_to(why_helpless(actor))
    if not move.stat:
        throw(scene, Roll("check", "Flat check", actor.id, move.dc), after_check)
        return
    if move.stat not in stats_of(actor):
        raise Refusal(f"{actor.name} has no save, skill or ability called “{move.stat}”.")
    bonus = bonus_for(scene, actor, move.stat, *move.modifiers, divine=move.divine)
    roll = Roll("check", label_of(move.stat), actor.id, move.dc, move.stat, bonus=bonus)
    throw(scene, roll, after_check)


def after_check(_scene: Scene, _roll: Roll, _degree: Degree) -> None:
    """Nothing is at stake in a plain check."""


def after_save(scene: Scene, roll: Roll, degree: Degree) -> None:
    """Against a spell or an aura."""
    if roll.blow:
        raise_blow(scene, replace(roll.blow, saved=succeeded(degree)), wait_for_dice=roll.entered)
    if roll.cp and not succeeded(degree):
        change_soul(scene, roll.character, f"Failed the {roll.label}", cp=roll.cp)


def result_of(roll: Roll) -> str:
    if roll.degree is None:
        return "no DC"
    return ATTACK_WORDS[roll.degree] if roll.purpose in ("attack", "charge") else roll.degree


def _in_words(actor: Actor, roll: Roll) -> str:
    total = [str(roll.total)] if actor.figure.side == "party" else []
    result = [result_of(roll)] if roll.degree else []
    return f"{actor.name}, {roll.label}: {', '.join(total + result) or 'rolled'}."


RULES = {Check: rule(_check, own=True)}
EFFECTS = effects_of()
