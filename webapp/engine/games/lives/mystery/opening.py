"""A player opens a clue, and tries a skill on it. The pocket mirrors this file."""

import json

from webapp.engine.games.lives.deeds import ClueOpened, SkillTried
from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.mystery.locks import bare, clue_key, unseal
from webapp.engine.games.lives.view import Done, Persona
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal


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
