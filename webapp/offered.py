"""The Python that Kastone offers to a script or a new game. `docs/python.md` explains it.

Every other name is internal, unless release 0.1.0 had it.
"""

from webapp.engine.hosts.registry import found_game, game_founded_in
from webapp.engine.log.event import Event
from webapp.engine.log.seats import Seat
from webapp.engine.play.chapters import Chapter, effects_in, rules_in
from webapp.engine.play.commands import decide
from webapp.engine.play.game import Game
from webapp.engine.play.ruleset import Objection
from webapp.engine.play.turn import Moment
from webapp.engine.records import dump
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Many, Name, ShortId, Text, Whole
from webapp.engine.show.preview import preview
from webapp.engine.show.view import view_for
from webapp.engine.sync.game_file import Cover, read_file, write_file
from webapp.engine.table.dice import D6, D20, Die
from webapp.engine.table.journal import EVERYONE, JournalLine, TableState
from webapp.engine.table.moves import CharacterFact, CharacterMove, Move, TableFact
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule, TableRules
from webapp.engine.table.ruleset import table_ruleset

__all__ = [
    "D6",
    "D20",
    "EVERYONE",
    "Chapter",
    "CharacterFact",
    "CharacterMove",
    "Cover",
    "Die",
    "Effect",
    "Event",
    "EventId",
    "Game",
    "JournalLine",
    "Many",
    "Misfit",
    "Moment",
    "Move",
    "Name",
    "Objection",
    "Play",
    "Refusal",
    "Rule",
    "Seat",
    "ShortId",
    "TableFact",
    "TableRules",
    "TableState",
    "Text",
    "Whole",
    "decide",
    "dump",
    "effects_in",
    "found_game",
    "game_founded_in",
    "preview",
    "read_file",
    "rules_in",
    "table_ruleset",
    "view_for",
    "write_file",
]
