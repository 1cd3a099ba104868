"""A player opens a clue, and tries a skill on it. The pocket mirrors this file."""

import json
from dataclasses import dataclass

from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.mystery.locks import bare, clue_key, unseal
from webapp.engine.games.lives.persona import Deed, Done, Persona, PlayerCommand
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Label, Name, Prose, Remark, Secret, ShortId


@dataclass(frozen=True)
class OpenClue(PlayerCommand):
    """`words` are a tag's code or an inscription. `source` is the player who shared them."""

    type = "open_clue"
    words: Remark
    source: Label = ""


@dataclass(frozen=True)
class TrySkill(PlayerCommand):
    type = "try_skill"
    clue: ShortId
    skill: Name


@dataclass(frozen=True)
class ClueOpened(Deed):
    type = "clue.opened"
    clue: ShortId
    name: Name
    text: Prose
    words: Remark  # As they were typed or scanned, to pass on.
    key: Secret  # What they stretched to, so that trying a skill need not wait for that again.
    source: Label  # Who shared it, if anyone did.


@dataclass(frozen=True)
class SkillTried(Deed):
    type = "skill.tried"
    clue: ShortId
    skill: Name
    text: Prose  # Blank if the skill had nothing to add.


def open_clue(persona: Persona, words: str, source: str, turn: Turn) -> None:
    if not bare(words):
        raise Refusal("Type a tag's code, or the words of an inscription.")
    key = clue_key(words, turn)
    read = [(clue.id, unseal(clue.sealed, key, "", turn)) for clue in persona.clues]
    if not any(plain for _, plain in read):
        raise Refusal("That opens nothing on this phone. Check it, or show it to a GM.")
    for clue, plain in read:
        if plain:
            name, text = json.loads(plain)
            last = _last_opening(persona, clue)
            if not last or (last.data.key, last.data.name, last.data.text) != (key, name, text):
                turn.write(ClueOpened(persona.id, clue, name, text, words, key, source))


def try_skill(persona: Persona, clue: str, skill: str, turn: Turn) -> None:
    if folded(skill) not in map(folded, persona.sheet.skills):
        raise Refusal("That skill is not on your sheet.")
    opened = _last_opening(persona, clue)
    if opened is None:
        raise Refusal("Open the clue first.")
    key, held = opened.data.key, next((one for one in persona.clues if one.id == clue), None)
    if held is None or unseal(held.sealed, key, "", turn) is None:
        raise Refusal("This clue has changed since you opened it. Ask a GM about it.")
    text = next(filter(None, (unseal(layer, key, skill, turn) for layer in held.layers)), "")
    tried = SkillTried(persona.id, clue, skill, text)
    if tried not in (done.data for done in persona.did(SkillTried)):
        turn.write(tried, opened.id)


def _last_opening(persona: Persona, clue: str) -> Done[ClueOpened] | None:
    openings = [done for done in persona.did(ClueOpened) if done.data.clue == clue]
    return openings[-1] if openings else None
