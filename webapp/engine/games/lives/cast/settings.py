"""Changing a game's settings."""

from dataclasses import dataclass
from typing import Annotated, Any

from webapp.engine.games.lives.rules import Overrulable
from webapp.engine.games.lives.settings import Settings
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Fact
from webapp.engine.play.turn import Turn
from webapp.engine.records.edits import Replaces
from webapp.engine.records.kinds import SomeOf

SettingsChanges = Annotated[dict[str, Any], SomeOf(Settings)]


@dataclass(frozen=True)
class EditSettings(Overrulable):
    type = "edit_settings"
    changes: SettingsChanges


@dataclass(frozen=True)
class SettingsEdited(Fact):
    type = "settings.edited"
    changes: SettingsChanges
    replaces: Replaces


def edit_settings(world: World, command: EditSettings, turn: Turn) -> None:
    if changes := world.state.settings.differing(command.changes):
        turn.write(SettingsEdited(changes, world.state.settings.seen(changes)))
