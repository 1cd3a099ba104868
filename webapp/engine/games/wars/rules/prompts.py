"""Answers to the questions that the rules raise: judgment, crisis and the bargain."""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars.data.judgment import CRISES, MARKS, Mark
from webapp.engine.games.wars.facts.base import Noted
from webapp.engine.games.wars.facts.waiting import Closed, PromptRaised, RollClosed
from webapp.engine.games.wars.matters import Blow, Portion, Prompt
from webapp.engine.games.wars.rules import health
from webapp.engine.games.wars.rules.blows import raise_blow
from webapp.engine.games.wars.rules.conditions import inflict
from webapp.engine.games.wars.rules.points import change_soul
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import CharacterMove, Move

Sentence = Literal["condition", "mental", "frightened"]
SENTENCES: tuple[Sentence, ...] = ("condition", "mental", "frightened")


@dataclass(frozen=True)
class AnswerPrompt(CharacterMove):
    """Throw the dice that it asks for, or take or refuse a bargain."""

    type = "answer_prompt"
    matter: EventId
    consents: bool = True


@dataclass(frozen=True)
class PassSentence(Move):
    type = "pass_sentence"
    matter: EventId
    sentence: Sentence | None = None  # With none, a d3 picks.


@dataclass(frozen=True)
class ConfirmFracture(Move):
    type = "confirm_fracture"
    matter: EventId


@dataclass(frozen=True)
class Dismiss(Move):
    """Drop a roll, a blow or a prompt, with no effect."""

    type = "dismiss"
    matter: EventId


def mark_of(prompt: Prompt) -> Mark:
    return MARKS[min(prompt.value, len(MARKS)) - 1]


def _open(scene: Scene, matter: str, *questions: str) -> Prompt:
    prompt = scene.state.prompts.get(matter)
    if prompt is None or prompt.question not in questions:
        raise Refusal("That question is not open.")
    return prompt


def _close(scene: Scene, matter: str, prompt: Prompt) -> str:
    scene.follows_from(matter)
    scene.write(Closed(prompt.character, matter))
    return prompt.character


def _own(scene: Scene, move: AnswerPrompt) -> Prompt:
    prompt = _open(scene, move.matter, "crisis", "stain", "bargain")
    if prompt.character != move.character:
        raise Refusal("That question is someone else’s.")
    return prompt


def _ask(scene: Scene, move: AnswerPrompt) -> str:
    prompt = _own(scene, move)
    if not prompt.dice:
        return "Take the bargain." if move.consents else "Refuse the bargain."
    scene.throw(prompt.dice, "")
    return f"Rolled for: {prompt.text}"


def _answer(scene: Scene, move: AnswerPrompt) -> None:
    prompt = _own(scene, move)
    who = _close(scene, move.matter, prompt)
    if prompt.question == "crisis":
        _crisis(scene, who, scene.throw(prompt.dice, "Crisis"))
    elif prompt.question == "stain":
        change_soul(scene, who, "A spiritual crisis", cp=scene.throw(prompt.dice, "Corruption"))
    else:
        _bargain(scene, prompt, taken=move.consents)


def _crisis(scene: Scene, who: str, face: int) -> None:
    crisis, name = next(one for one in CRISES if face <= one.up_to), scene.state.name_of(who)
    words = f"{name}’s crisis is {crisis.text}."
    scene.write(Noted(who, aside=words))
    if crisis.condition:
        inflict(scene, who, crisis.condition)
    if crisis.cp_dice:
        scene.write(PromptRaised(who, Prompt("stain", who, words, dice=crisis.cp_dice)))
    if crisis.max_hp:
        scene.write(PromptRaised(who, Prompt("fracture", who, words, crisis.max_hp)))


def _bargain(scene: Scene, prompt: Prompt, *, taken: bool) -> None:
    actor = scene.actor(prompt.character)
    scene.write(
        Noted(actor.id, aside=f"{actor.name} {'takes' if taken else 'refuses'} the bargain.")
    )
    if taken:
        health.heal(scene, actor.id, actor.vitals.wounds)
        health.mend(scene, actor.id, actor.vitals.si_lost)
        change_soul(scene, actor.id, "The Ultimate Bargain", cp=prompt.value)


def _sentence(scene: Scene, move: PassSentence) -> None:
    prompt = _open(scene, move.matter, "sentence")
    who, mark = _close(scene, move.matter, prompt), mark_of(prompt)
    match move.sentence or SENTENCES[scene.throw("1d3", "Judgment") - 1]:
        case "condition":
            inflict(scene, who, mark.condition)
        case "frightened":
            inflict(scene, who, "Frightened", mark.frightened)
        case "mental":
            lot = Portion("Judgment", mark.mental, "mental")
            raise_blow(scene, Blow(lot.label, None, who, (lot,), is_attack=False))


def _confirm_fracture(scene: Scene, move: ConfirmFracture) -> None:
    prompt = _open(scene, move.matter, "fracture")
    health.fracture(scene, _close(scene, move.matter, prompt), prompt.value)


def _dismiss(scene: Scene, move: Dismiss) -> None:
    state, matter = scene.state, move.matter
    scene.follows_from(matter)
    if roll := state.rolls.get(matter):
        scene.write(RollClosed(roll.character, matter, aside=f"The GM drops: {roll.label}."))
    elif blow := state.blows.get(matter):
        scene.write(Closed(blow.target, matter, text=f"{blow.label} comes to nothing."))
    elif prompt := state.prompts.get(matter):
        scene.write(Closed(prompt.character, matter, hidden=f"Set aside: {prompt.text}"))
    else:
        raise Refusal("That has been settled already.")


RULES = {
    AnswerPrompt: rule(_answer, intend=_ask, once=True),
    PassSentence: rule(_sentence),
    ConfirmFracture: rule(_confirm_fracture),
    Dismiss: rule(_dismiss),
}
