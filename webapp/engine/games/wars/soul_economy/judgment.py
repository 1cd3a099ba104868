"""Marked for Judgment: the Will save, the three judgments, and divine help that may fail.

The thresholds are `lore.MARKS`.
"""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars.conditions import inflict
from webapp.engine.games.wars.damage.dice import raise_blow
from webapp.engine.games.wars.degrees import Degree, succeeded
from webapp.engine.games.wars.lore import MARKS, Mark
from webapp.engine.games.wars.matters import PromptRaised, call_for, close_prompt, open_prompt
from webapp.engine.games.wars.offers import Offer, command_of, throwing
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.state import Blow, Portion, Prompt, Roll
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import Move

Sentence = Literal["condition", "mental", "frightened"]
SENTENCES: tuple[Sentence, ...] = ("condition", "mental", "frightened")


@dataclass(frozen=True)
class PassSentence(Move):
    type = "pass_sentence"
    matter: EventId
    sentence: Sentence | None = None  # With none, a d3 picks.


def call_for_judgment(scene: Scene, roll: Roll, *because: str) -> None:
    actor = scene.actor(roll.character)
    mark = actor.standing.mark
    exempt = roll.is_flat or roll.shares_die or roll.purpose == "judgment"
    if mark and roll.natural and roll.natural <= mark.natural and not exempt:
        label = "Will save against judgment"
        # The table will read the label, and may not know a secret die or a foe's.
        if actor.figure.side == "party" and not (scene.secret or roll.secret):
            label += f" (Marked {mark.level}, natural {roll.natural})"
        call_for(scene, Roll("judgment", label, actor.id, mark.dc, "will", divine=True), *because)


def after_judgment(scene: Scene, roll: Roll, degree: Degree) -> None:
    actor = scene.actor(roll.character)
    if not succeeded(degree) and (mark := actor.standing.mark):
        prompt = Prompt("sentence", actor.id, f"Judgment falls on {actor.name}.", mark.level)
        scene.write(PromptRaised(actor.id, prompt, text=prompt.text))


def mark_of(prompt: Prompt) -> Mark:
    return MARKS[min(prompt.value, len(MARKS)) - 1]


def _sentence(scene: Scene, move: PassSentence) -> None:
    prompt = open_prompt(scene, move.matter, "sentence")
    who, mark = close_prompt(scene, move.matter, prompt), mark_of(prompt)
    match move.sentence or SENTENCES[scene.throw("1d3", "Judgment") - 1]:
        case "condition":
            inflict(scene, who, mark.condition)
        case "frightened":
            inflict(scene, who, "Frightened", mark.frightened)
        case "mental":
            lot = Portion("Judgment", mark.mental, "mental")
            raise_blow(scene, Blow(lot.label, None, who, (lot,), is_attack=False))


def ask_if_it_fails(scene: Scene, target: str, ability: str) -> None:
    actor = scene.actor(target)
    if (mark := actor.standing.mark) and mark.divine_may_fail:
        text = f"{actor.name} is Marked {mark.level}, so {ability} may fail. If it does, undo it."
        scene.write(PromptRaised(target, Prompt("divine", target, text), hidden=text))


def sentence_offers(key: str, prompt: Prompt) -> list[Offer]:
    def offer(label: str, sentence: Sentence | None, dice: str = "") -> Offer:
        return Offer(label, command_of(PassSentence(key, sentence)), dice=throwing(dice))

    mark = mark_of(prompt)
    return [
        offer(f"{mark.condition} a round", "condition"),
        offer(f"{mark.mental} mental", "mental", mark.mental),
        offer(f"Frightened {mark.frightened}", "frightened"),
        offer("Roll 1d3", None, "1d3"),
    ]


RULES = {PassSentence: rule(_sentence)}
EFFECTS = effects_of()
