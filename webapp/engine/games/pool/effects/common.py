"""What the effects share."""

from dataclasses import replace
from typing import Any

from webapp.engine.games.pool.state import Character, State
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit
from webapp.engine.table.cast import note_crossed
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine
from webapp.engine.table.moves import CharacterFact, TableFact
from webapp.engine.table.rules import Effect
from webapp.engine.table.totals import Total

Effects = dict[type[TableFact], Effect[State]]


def subject(state: State, character: str) -> Character:
    if character not in state.characters:
        raise Misfit("Something was recorded for a character who is not in the game.")
    return state.characters[character]


def update(state: State, character: str, **changes: Any) -> None:
    state.characters[character] = replace(subject(state, character), **changes)


def change_points(
    state: State, character: str, what: str, by: int, seen: tuple[str, ...], event: Event
) -> None:
    held = subject(state, character)
    # Changes made apart could add up to more than there is, or than there is room for.
    target = min(max(held.points(what) + by, 0), held.most(what))
    amount = target - getattr(held.tracked.value, what)
    tracked, unseen = held.tracked.adjust(event.id, what, amount, seen)
    update(state, character, tracked=tracked)
    note_crossed(state, unseen, held.name)


def aloud(state: State, fact: CharacterFact, words: str) -> JournalLine:
    """A line about a character, for the whole table."""
    return JournalLine(f"{state.face(fact.character).name} {words}.", EVERYONE)


def in_sight(state: State, fact: CharacterFact, words: str) -> JournalLine:
    """Aloud, unless it is about an NPC who is not in the fight, and so may be unheard of."""
    offstage = state.face(fact.character).npc and fact.character not in state.fighters
    return (aside if offstage else aloud)(state, fact, words)


def aside(state: State, fact: CharacterFact, words: str = "", *totals: Total) -> JournalLine:
    """A line for a character's own player and the GM."""
    text = words and f"{state.face(fact.character).name} {words}."
    return JournalLine(text, state.seat_of(fact.character) or GMS, totals=totals)
