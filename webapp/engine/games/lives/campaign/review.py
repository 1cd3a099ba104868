"""The review between two games. Sheets, items and secrets carry over because nothing ends them."""

from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.lives import gm_commands as gm
from webapp.engine.games.lives.campaign.facts import Characters, NextGameBegun
from webapp.engine.games.lives.deeds import HarmSuffered
from webapp.engine.games.lives.gm_facts import (
    CharacterEdited,
    MagicSet,
    SettingsChanges,
    SettingsEdited,
)
from webapp.engine.games.lives.magic import magic_record
from webapp.engine.games.lives.members import members
from webapp.engine.games.lives.sheet import Ka
from webapp.engine.games.lives.staging import sheet_warnings
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.kinds import EventId, Label, Many, Prose


@dataclass(frozen=True)
class NewKa:
    character: EventId
    ka: Ka


@dataclass(frozen=True)
class BeginNextGame(Command):
    type = "begin_next_game"
    name: Label = ""
    salvaged: Characters = ()
    ka: Annotated[tuple[NewKa, ...], Many("characters", 5_000)] = ()
    new_mystery: bool = True
    briefing: Prose = ""  # If it is blank, the old one stays only with the old mystery.


def begin_next_game(world: World, command: BeginNextGame, turn: Turn) -> None:
    salvaged = {world.character(character).id for character in command.salvaged}
    destroyed = [member.id for member in members(world) if member.destroyed]
    ruled_on = tuple(dict.fromkeys([*destroyed, *command.salvaged]))
    # Everything follows from this event, so that one void takes the whole review back.
    review = turn.write(NextGameBegun(command.name, ruled_on, command.new_mystery))

    day: SettingsChanges = {"starts_at": None, "ends_at": None}
    if command.briefing or command.new_mystery:
        day["briefing"] = command.briefing
    turn.write(SettingsEdited(day, world.state.settings.seen(day)), review)
    for character in destroyed:
        if character not in salvaged:
            turn.write(HarmSuffered(character, "destroyed", None, "In an earlier game"), review)
    for character in world.state.characters:
        # For everyone, since another GM may hold a burnout that this one has not heard of.
        seen = magic_record(world.magic[character])
        turn.write(
            MagicSet(character, seen.latest, None, False, "A new game", seen.branches), review
        )
    for change in command.ka:
        sheet = world.character(change.character).sheet
        if new := sheet.differing({"ka": change.ka}):
            warnings = sheet_warnings(world, gm.EditCharacter(change.character, new))
            turn.write(
                CharacterEdited(change.character, new, {}, sheet.seen(new), warnings), review
            )
