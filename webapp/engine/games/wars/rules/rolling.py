"""Throwing a d20. A failure stays open while RP could still change it."""

from dataclasses import replace

from webapp.engine.games.wars.actor import Actor, label_of
from webapp.engine.games.wars.data.actions import INTERVENTION, REROLL, Spend
from webapp.engine.games.wars.degrees import Degree, degree_of, succeeded
from webapp.engine.games.wars.facts.base import Noted
from webapp.engine.games.wars.facts.waiting import raising
from webapp.engine.games.wars.matters import Roll
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.rules.conditions import expire
from webapp.engine.games.wars.rules.outcomes import call_for_judgment, conclude
from webapp.engine.games.wars.scene import Scene
from webapp.engine.table.dice import D20, Throw
from webapp.engine.table.totals import Part, Total, add_up

ATTACK_WORDS: dict[Degree, str] = {
    "critical success": "a critical hit",
    "success": "a hit",
    "failure": "a miss",
    "critical failure": "a critical miss, and the GM may add worse",
}


def d20(scene: Scene, label: str = "") -> Throw:
    return scene.play.cup.throw(1, D20, label)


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


def remedy_for(roll: Roll) -> Spend | None:
    """The spend that could improve a thrown roll."""
    if roll.degree == "critical failure":
        return INTERVENTION
    return None if succeeded(roll.degree) or roll.rerolled else REROLL


def throw(scene: Scene, roll: Roll, *against: Total, die: Throw | None = None) -> None:
    """`against` is the working of a DC that only the GM may see."""
    if roll.bonus is None and not roll.is_flat:
        actor = scene.actor(roll.character)
        roll = replace(roll, bonus=bonus_for(scene, actor, roll.stat, divine=roll.divine))
    die = die or d20(scene, roll.bonus.label if roll.bonus else "Flat check")
    roll = replace(roll, natural=die.total, entered=die.entered)
    present(scene, replace(roll, degree=_degree(scene, roll)), *against)


def present(scene: Scene, roll: Roll, *against: Total, final: bool = False) -> None:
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
        finish(scene, roll)


def finish(scene: Scene, roll: Roll) -> None:
    conclude(scene, roll)
    call_for_judgment(scene, roll)


def result_of(roll: Roll) -> str:
    if roll.degree is None:
        return "no DC"
    return ATTACK_WORDS[roll.degree] if roll.purpose in ("attack", "charge") else roll.degree


def _degree(scene: Scene, roll: Roll) -> Degree | None:
    if roll.dc is None or roll.natural is None:
        return None
    degree = degree_of(roll.natural, roll.total, roll.dc)
    harsh = roll.purpose == "recovery" and scene.state.settings.value.natural_one_worsens_dying
    return "failure" if degree == "critical failure" and roll.is_flat and not harsh else degree


def _in_words(actor: Actor, roll: Roll) -> str:
    total = [str(roll.total)] if actor.figure.side == "party" else []
    result = [result_of(roll)] if roll.degree else []
    return f"{actor.name}, {roll.label}: {', '.join(total + result) or 'rolled'}."
