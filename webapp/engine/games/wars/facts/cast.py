"""Who is in the game, and how it is set."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from webapp.engine.games.wars.facts.base import WarsDeed, WarsFact
from webapp.engine.games.wars.figure import Figure, Vitals
from webapp.engine.games.wars.settings import Settings
from webapp.engine.games.wars.sheet import Sheet, Side
from webapp.engine.games.wars.state import State
from webapp.engine.records.edits import Edited, Replaces
from webapp.engine.records.kinds import ShortId, SomeOf, Whole
from webapp.engine.table.cast import note_crossed

SheetChanges = Annotated[dict[str, Any], SomeOf(Sheet)]
SettingsChanges = Annotated[dict[str, Any], SomeOf(Settings)]
Days = Annotated[int, Whole("The number of days", 1, 3_650)]


@dataclass(frozen=True)
class Enlisted(WarsFact):
    """The character is known by this event's id."""

    type = "wars.enlisted"
    sheet: Sheet
    side: Side
    seat: ShortId | None

    def land(self, state: State, event: str) -> None:
        state.figures[event] = Figure(self.sheet.name, self.side, self.seat)
        state.sheets[event], state.vitals[event] = Edited(self.sheet), Vitals()


@dataclass(frozen=True)
class SheetEdited(WarsDeed):
    type = "wars.sheet_edited"
    changes: SheetChanges
    replaces: Replaces

    def land(self, state: State, event: str) -> None:
        state.need(self.character)
        sheet, unseen = state.sheets[self.character].override(event, self.changes, self.replaces)
        state.sheets[self.character] = sheet
        state.change(self.character, name=sheet.value.name)
        note_crossed(state, unseen, sheet.value.name)

    def skip(self, state: State, event: str) -> None:
        if held := state.sheets.get(self.character):
            state.sheets[self.character] = held.skip(event, self.replaces)


@dataclass(frozen=True)
class Assigned(WarsDeed):
    type = "wars.assigned"
    side: Side
    seat: ShortId | None

    def land(self, state: State, _event: str) -> None:
        state.change(self.character, side=self.side, seat=self.seat)


@dataclass(frozen=True)
class Retired(WarsDeed):
    type = "wars.retired"

    def land(self, state: State, _event: str) -> None:
        who = self.character
        state.need(who)
        del state.figures[who], state.sheets[who], state.vitals[who]
        state.falls.pop(who, None)
        state.forget_fight_of(who)
        state.fight = state.fight.without(who) if state.fight else None
        state.prompts = {key: one for key, one in state.prompts.items() if one.character != who}
        state.rolls = {
            key: roll
            for key, roll in state.rolls.items()
            if who not in (roll.character, roll.other)
        }
        state.blows = {
            key: replace(blow, source=None) if blow.source == who else blow
            for key, blow in state.blows.items()
            if blow.target != who
        }


@dataclass(frozen=True)
class SettingsEdited(WarsFact):
    type = "wars.settings_edited"
    changes: SettingsChanges
    replaces: Replaces

    def land(self, state: State, event: str) -> None:
        state.settings, unseen = state.settings.override(event, self.changes, self.replaces)
        note_crossed(state, unseen, "the house rulings")

    def skip(self, state: State, event: str) -> None:
        state.settings = state.settings.skip(event, self.replaces)


@dataclass(frozen=True)
class DaysPassed(WarsFact):
    type = "wars.days_passed"
    days: Days

    def land(self, state: State, _event: str) -> None:
        state.day += self.days
        state.end_surges()
