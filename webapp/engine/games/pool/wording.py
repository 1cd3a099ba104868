"""What the chapters' journal lines share: above all, who reads one about a character."""

from webapp.engine.games.pool.state import State
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine
from webapp.engine.table.moves import CharacterFact
from webapp.engine.table.totals import Total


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


def field_names(changes: dict[str, object]) -> str:
    return ", ".join(changes).replace("_", " ")
