"""Editing the house rulings."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from webapp.engine.games.wars.scene import Scene, WarsFact, effects_of, rule
from webapp.engine.games.wars.settings import Settings
from webapp.engine.games.wars.state import State
from webapp.engine.records.edits import Replaces
from webapp.engine.records.kinds import SomeOf
from webapp.engine.table.cast import edit_of, overridden
from webapp.engine.table.moves import Move
from webapp.engine.table.notation import parse

SettingsChanges = Annotated[dict[str, Any], SomeOf(Settings)]


@dataclass(frozen=True)
class EditSettings(Move):
    type = "edit_settings"
    changes: SettingsChanges


@dataclass(frozen=True)
class SettingsEdited(WarsFact):
    type = "wars.settings_edited"
    changes: SettingsChanges
    replaces: Replaces

    def land(self, state: State, event: str) -> None:
        state.settings = overridden(state, state.settings, self, event, "the house rulings")

    def skip(self, state: State, event: str) -> None:
        state.settings = state.settings.skip(event, self.replaces)


def _edit_settings(scene: Scene, move: EditSettings) -> None:
    new = replace(scene.state.settings.value, **move.changes)
    if edit := edit_of(scene.state.settings, new, move.changes):
        changes, replaces = edit
        parse(new.casualties)
        if changes.keys() & {"morale", "break_point"} and new.morale <= new.break_point:
            scene.play.forbid(f"Starting Morale must be above the Break point, {new.break_point}.")
        scene.write(SettingsEdited(changes, replaces, text="The GM changes the house rulings."))


RULES = {EditSettings: rule(_edit_settings)}
EFFECTS = effects_of(SettingsEdited)
