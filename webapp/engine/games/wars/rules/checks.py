"""Checks that are asked for, and the answers to an open roll."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from webapp.engine.games.wars.actor import Actor, label_of
from webapp.engine.games.wars.data.actions import INTERVENTION, REROLL
from webapp.engine.games.wars.data.lore import ABILITIES, SAVES, SKILLS
from webapp.engine.games.wars.degrees import Degree
from webapp.engine.games.wars.facts.waiting import RollClosed
from webapp.engine.games.wars.matters import Roll
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.rules import economy, points, rolling
from webapp.engine.games.wars.rules.outcomes import CHARGE_CASUALTIES
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Number
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Label, Many
from webapp.engine.table.moves import CharacterMove, Move

Extras = Annotated[tuple[Modifier, ...], Many("modifiers", 10)]
Choice = Literal["throw", "reroll", "intervene", "stand"]
ASKING: dict[Choice, str] = {
    "throw": "Rolled",
    "reroll": REROLL.label,
    "intervene": INTERVENTION.label,
    "stand": "Let it stand",
}


@dataclass(frozen=True)
class Check(CharacterMove):
    type = "check"
    stat: Label  # Blank for a flat check.
    dc: Number | None = None
    divine: bool = False  # Against a divine effect.
    modifiers: Extras = ()


@dataclass(frozen=True)
class AnswerRoll(CharacterMove):
    type = "answer_roll"
    matter: EventId
    choice: Choice


@dataclass(frozen=True)
class AnswerCheck(AnswerRoll):
    """A plain check holds nothing hidden, so its player's phone can settle it."""

    type = "answer_check"


@dataclass(frozen=True)
class RuleOnRoll(Move):
    type = "rule_on_roll"
    matter: EventId
    degree: Degree


def stats_of(actor: Actor) -> tuple[str, ...]:
    return (*SAVES, *SKILLS, *(skill.name for skill in actor.sheet.skills), *ABILITIES)


def _check(scene: Scene, move: Check) -> None:
    actor = scene.actor(move.character)
    # The unconscious still save, and make flat checks.
    if actor.figure.is_out or (actor.figure.health != "up" and move.stat not in ("", *SAVES)):
        scene.object_to(economy.why_helpless(actor))
    if not move.stat:
        rolling.throw(scene, Roll("check", "Flat check", actor.id, move.dc))
        return
    if move.stat not in stats_of(actor):
        raise Refusal(f"{actor.name} has no save, skill or ability called “{move.stat}”.")
    bonus = rolling.bonus_for(scene, actor, move.stat, *move.modifiers, divine=move.divine)
    rolling.throw(
        scene, Roll("check", label_of(move.stat), actor.id, move.dc, move.stat, bonus=bonus)
    )


def _open(scene: Scene, matter: str) -> Roll:
    if matter not in scene.state.rolls:
        raise Refusal("That roll has been settled already.")
    return scene.state.rolls[matter]


def _answerable(scene: Scene, move: AnswerRoll) -> Roll:
    roll = _open(scene, move.matter)
    if roll.character != move.character:
        raise Refusal("That roll is someone else’s.")
    if (roll.natural is None) != (move.choice == "throw"):
        raise Refusal(f"That die has {'not ' * (roll.natural is None)}been thrown.")
    remedy = rolling.remedy_for(roll)
    if move.choice == "reroll" and remedy != REROLL:
        scene.play.forbid("A reroll is for an ordinary failure, and only once.")
    if move.choice == "intervene" and remedy != INTERVENTION:
        raise Refusal(f"{INTERVENTION.label} is for a critical failure.")
    return roll


def _answer(scene: Scene, move: AnswerRoll) -> None:
    roll = _answerable(scene, move)
    who = roll.character
    scene.follows_from(move.matter)
    stands = f"{scene.state.name_of(who)}’s roll stands." if move.choice == "stand" else ""
    scene.write(RollClosed(who, move.matter, text="" if roll.awaits_casualties else stands))
    match move.choice:
        case "throw":
            rolling.throw(scene, roll)
        case "reroll":
            points.pay(scene, who, REROLL)
            rolling.throw(scene, replace(roll, rerolled=True, shares_die=False))
        case "intervene":
            points.pay(scene, who, INTERVENTION)
            rolling.present(scene, replace(roll, degree="failure"), final=True)
        case "stand" if roll.degree is None and roll.purpose != "check":
            raise Refusal("This roll has no DC, so the GM must say how it went.")
        case "stand":
            rolling.finish(scene, roll)


def _answer_check(scene: Scene, move: AnswerCheck) -> None:
    if _open(scene, move.matter).purpose != "check":
        raise Refusal("That roll is for the GM’s device to settle.")
    _answer(scene, move)


def _ask(scene: Scene, move: AnswerRoll) -> str:
    roll = _answerable(scene, move)
    if spend := {"reroll": REROLL, "intervene": INTERVENTION}.get(move.choice):
        scene.object_to(points.why_unaffordable(scene.actor(roll.character), spend))
    if roll.awaits_casualties:
        scene.throw(CHARGE_CASUALTIES, "Casualties")
        return f"Casualties for {roll.label}."
    if move.choice in ("throw", "reroll"):
        rolling.d20(scene)
    return f"{ASKING[move.choice]}: {roll.label}."


def _rule_on(scene: Scene, move: RuleOnRoll) -> None:
    roll = _open(scene, move.matter)
    scene.follows_from(move.matter)
    roll = replace(roll, degree=move.degree)
    words = f"The GM rules on {roll.label}: {rolling.result_of(roll)}."
    scene.write(RollClosed(roll.character, move.matter, text=words))
    rolling.finish(scene, roll)


RULES = {
    Check: rule(_check, own=True),
    AnswerRoll: rule(_answer, intend=_ask, once=True),
    AnswerCheck: rule(_answer_check, own=True),
    RuleOnRoll: rule(_rule_on),
}
