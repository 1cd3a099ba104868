"""The events that only GMs write and read. A player sees no more than what follows from them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from webapp.engine.games.lives.bag import Count, Principal
from webapp.engine.games.lives.settings import MOST_STONES, Settings
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.log.event import Fact
from webapp.engine.records.edits import Replaces
from webapp.engine.records.kinds import (
    Counter,
    EventId,
    Label,
    Many,
    Name,
    Prose,
    Remark,
    ShortId,
    SomeOf,
    Time,
    Whole,
)

Adjustment = Annotated[int, Whole("An adjustment", -MOST_STONES, MOST_STONES)]


@dataclass(frozen=True)
class Dossier:
    """What only GMs know of a character."""

    seat: ShortId | None = None
    npc: bool = False
    notes: Prose = ""


@dataclass(frozen=True)
class Thing:
    name: Name
    text: Prose = ""  # What its holder can read.
    nature: Prose = ""  # What only GMs know.


@dataclass(frozen=True)
class Handful:
    """Some of a magic draw's neutral stones, and why they are there."""

    reason: Remark
    stones: Adjustment


SettingsChanges = Annotated[dict[str, Any], SomeOf(Settings)]
SheetChanges = Annotated[dict[str, Any], SomeOf(Sheet)]
DossierChanges = Annotated[dict[str, Any], SomeOf(Dossier)]
ThingChanges = Annotated[dict[str, Any], SomeOf(Thing)]
Warnings = Annotated[tuple[Prose, ...], Many("warnings", 1_000)]
MOST_BRANCHES = 100
# Where GMs have been apart: the last magic event of each other branch that this one had seen.
AlsoSeen = Annotated[tuple[EventId, ...], Many("branches", MOST_BRANCHES)]


@dataclass(frozen=True)
class SettingsEdited(Fact):
    type = "settings.edited"
    changes: SettingsChanges
    replaces: Replaces


@dataclass(frozen=True)
class CharacterCreated(Fact):
    """The character is known by this event's id."""

    type = "character.created"
    sheet: Sheet
    dossier: Dossier
    despite: Warnings


@dataclass(frozen=True)
class CharacterEdited(Fact):
    type = "character.edited"
    character: EventId
    sheet: SheetChanges
    dossier: DossierChanges
    replaces: Replaces
    despite: Warnings


@dataclass(frozen=True)
class ItemCreated(Fact):
    """The item is known by this event's id."""

    type = "item.created"
    thing: Thing
    holder: EventId | None
    where: Label

    def outlasts(self, cause: str, /) -> bool:
        """Others may hold it by the time its first holder is removed. See `departed.py`."""
        return cause == self.holder


@dataclass(frozen=True)
class ItemEdited(Fact):
    type = "item.edited"
    item: EventId
    changes: ThingChanges
    replaces: Replaces


@dataclass(frozen=True)
class ItemPlaced(Fact):
    """A GM's word on where an item is. It stands wherever it sorts."""

    type = "item.placed"
    item: EventId
    replaces: EventId
    holder: EventId | None
    where: Label
    placeholder: EventId | None  # A player's typed item that turns out to be this one.
    # Without this, its GM's desk matched only exact names, and may have shown one item as two.
    saw_matches: bool = False


@dataclass(frozen=True)
class MagicDrawn(Fact):
    type = "magic.drawn"
    character: EventId
    previous: EventId | None  # The last magic event of this character that the GM had seen.
    number: Counter
    spell: Name
    own: Count
    handfuls: Annotated[tuple[Handful, ...], Many("reasons", 16)]
    neutral: Count
    success: bool
    how: Literal["drawn", "entered"]
    attempt: Counter
    wait_until: Time | None  # None for a draw that costs nothing.
    burns_out: bool
    backdated: bool
    despite: Warnings
    also_seen: AlsoSeen = ()
    drawn_at: Time | None = None  # By the clock, if it was backdated.


@dataclass(frozen=True)
class MagicSet(Fact):
    """A GM's override of the wait and of burnout."""

    type = "magic.set"
    character: EventId
    previous: EventId | None
    wait_until: Time | None
    burnt_out: bool
    reason: Remark
    also_seen: AlsoSeen = ()


@dataclass(frozen=True)
class RecordsLinked(Fact):
    """Two phones' records of one challenge."""

    type = "records.linked"
    record: EventId
    challenge: EventId

    def tie(self) -> tuple[str, str]:
        return self.challenge, self.record


@dataclass(frozen=True)
class SideNamed(Fact):
    """Who stood on a side of a challenge that its phone left blank, or misnamed."""

    type = "side.named"
    challenge: EventId
    side: Principal
    character: EventId


Presence = Literal["expected", "present", "left", "absent"]


@dataclass(frozen=True)
class RollTaken(Fact):
    type = "roll.taken"
    character: EventId
    presence: Presence
    given: dict[str, str] | None  # Digests of what the phone was handed, if it met the GM.


GM_FACTS = (
    SettingsEdited,
    CharacterCreated,
    CharacterEdited,
    ItemCreated,
    ItemEdited,
    ItemPlaced,
    MagicDrawn,
    MagicSet,
    RecordsLinked,
    SideNamed,
    RollTaken,
)
