"""A GM's moves for the settings and the sheets."""

from dataclasses import dataclass
from typing import Annotated, Any

from webapp.engine.games.pool.settings import Settings
from webapp.engine.games.pool.sheet import LifeLevel, Sheet, SkillLevel, TalentLevel, Vitals
from webapp.engine.records.kinds import Label, ShortId, SomeOf, Whole
from webapp.engine.table.moves import CharacterMove, Move

SettingsChanges = Annotated[dict[str, Any], SomeOf(Settings)]
SheetChanges = Annotated[dict[str, Any], SomeOf(Sheet)]
VitalsChanges = Annotated[dict[str, Any], SomeOf(Vitals)]


@dataclass(frozen=True)
class EditSettings(Move):
    type = "edit_settings"
    changes: SettingsChanges


@dataclass(frozen=True)
class CreateCharacter(Move):
    type = "create_character"
    sheet: Sheet
    npc: bool = False  # Any other character gets a seat and an invitation.


@dataclass(frozen=True)
class AddExtras(Move):
    """Nameless NPCs, with one level for every Talent and one for every Skill."""

    type = "add_extras"
    name: Label = ""
    count: Annotated[int, Whole("The number of NPCs", 1, 40)] = 1
    talent: TalentLevel = 2
    skill: SkillLevel = 2
    health: LifeLevel = 6
    weapon: Label = ""


@dataclass(frozen=True)
class EditSheet(CharacterMove):
    type = "edit_sheet"
    changes: SheetChanges


@dataclass(frozen=True)
class SetPlayer(CharacterMove):
    type = "set_player"
    seat: ShortId | None


@dataclass(frozen=True)
class SetVitals(CharacterMove):
    type = "set_vitals"
    changes: VitalsChanges
