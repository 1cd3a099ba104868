"""What a GM may ask for. A broken rule draws a warning, which is logged, and never a refusal."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from webapp.engine.games.lives.bag import Principal, Skills
from webapp.engine.games.lives.deeds import Fates, Harm
from webapp.engine.games.lives.gm_facts import (
    Adjustment,
    Dossier,
    DossierChanges,
    Presence,
    SettingsChanges,
    SheetChanges,
    Thing,
    ThingChanges,
)
from webapp.engine.games.lives.settings import Neutrals
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.play.ruleset import Command
from webapp.engine.records.kinds import EventId, Label, Many, Name, Prose, Remark, Time, Whole

MagicStone = Literal["own", "neutral"]


@dataclass(frozen=True, kw_only=True)
class Overrulable(Command):
    """One that may ask for the impossible. See `objections.py`."""

    overrule: bool = False


@dataclass(frozen=True)
class EditSettings(Overrulable):
    type = "edit_settings"
    changes: SettingsChanges


@dataclass(frozen=True)
class CreateCharacter(Command):
    type = "create_character"
    sheet: Sheet
    dossier: Dossier = field(default_factory=Dossier)
    equipment: Annotated[tuple[Thing, ...], Many("items", 100)] = ()
    invite: bool = False  # Give the character a new seat of its own.


@dataclass(frozen=True)
class EditCharacter(Command):
    type = "edit_character"
    character: EventId
    sheet: SheetChanges = field(default_factory=dict)
    dossier: DossierChanges = field(default_factory=dict)


@dataclass(frozen=True)
class ReadPersona(Command):
    """A character as its player's phone would hold it."""

    type = "persona"
    character: EventId


@dataclass(frozen=True)
class CreateItem(Command):
    type = "create_item"
    thing: Thing
    holder: EventId | None = None
    where: Label = ""


@dataclass(frozen=True)
class EditItem(Command):
    type = "edit_item"
    item: EventId
    changes: ThingChanges


@dataclass(frozen=True)
class PlaceItem(Command):
    type = "place_item"
    item: EventId
    holder: EventId | None = None
    where: Label = ""


@dataclass(frozen=True)
class IdentifyItem(Command):
    """Say which real item a player's typed one is."""

    type = "identify_item"
    placeholder: EventId
    item: EventId
    step: EventId | None = None  # Where the item was when they got it. Its last step, if blank.


@dataclass(frozen=True)
class Cast(Overrulable):
    type = "cast"
    character: EventId
    spell: Name
    stones: Neutrals
    adjustment: Adjustment = 0
    at: Time | None = None  # To backdate it.
    entered: MagicStone | None = None


@dataclass(frozen=True)
class Retry(Overrulable):
    """The spell that has just failed, from the same bag."""

    type = "retry"
    character: EventId
    entered: MagicStone | None = None


@dataclass(frozen=True)
class SetMagic(Command):
    type = "set_magic"
    character: EventId
    wait_until: Time | None = None
    burnt_out: bool = False
    reason: Remark = ""


@dataclass(frozen=True)
class AnswerQuestion(Command):
    type = "answer_question"
    character: EventId
    skill: Label
    question: Remark = ""
    answer: Prose = ""


@dataclass(frozen=True)
class InflictHarm(Overrulable):
    type = "inflict_harm"
    character: EventId
    kind: Harm = "hurt"
    cause: Remark = ""
    at: Time | None = None


@dataclass(frozen=True)
class RetimeHarm(Overrulable):
    """End a harm now, or at `until`. This also brings back the destroyed."""

    type = "retime_harm"
    character: EventId
    harm: EventId
    until: Time | None = None


@dataclass(frozen=True)
class RuleStory(Command):
    type = "rule_story"
    character: EventId
    minutes: Annotated[int, Whole("The minutes in the story", 1, 1_000_000)]
    ruling: Remark = ""


@dataclass(frozen=True)
class RuleChallenge(Command):
    """Uphold a challenge, or reverse it, which voids its consequences."""

    type = "rule_challenge"
    challenge: EventId
    winner: Principal
    reason: Remark = ""


@dataclass(frozen=True)
class AnswerCall(Command):
    type = "answer_call"
    character: EventId
    call: EventId


@dataclass(frozen=True)
class LinkRecords(Command):
    type = "link_records"
    record: EventId
    challenge: EventId


@dataclass(frozen=True)
class NameSide(Command):
    type = "name_side"
    challenge: EventId
    side: Principal
    character: EventId


@dataclass(frozen=True)
class CheckIn(Command):
    """The character's phone now has all that this GM knows."""

    type = "check_in"
    character: EventId
    presence: Presence = "present"


@dataclass(frozen=True)
class MarkPresence(Command):
    type = "mark_presence"
    character: EventId
    presence: Presence


@dataclass(frozen=True)
class RecordChallenge(Overrulable):
    type = "record_challenge"
    attacker: EventId
    defender: EventId
    winner: Principal
    attacker_skills: Skills = 0
    defender_skills: Skills = 0
    fates: Fates = ()
    other: Remark = ""
    at: Time | None = None
