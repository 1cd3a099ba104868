"""The events in which GMs write a mystery and run it."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from webapp.engine.games.lives.mystery.pieces import Beat, Clue, Place, Plot
from webapp.engine.log.event import Fact
from webapp.engine.records.edits import Replaces
from webapp.engine.records.kinds import Label, Many, Name, ShortId, SomeOf

PlaceChanges = Annotated[dict[str, Any], SomeOf(Place)]
ClueChanges = Annotated[dict[str, Any], SomeOf(Clue)]
BeatChanges = Annotated[dict[str, Any], SomeOf(Beat)]
PlotChanges = Annotated[dict[str, Any], SomeOf(Plot)]

THE_PLOT = "0" * 16  # A game has one, so two GMs who each begin it write the same piece.


@dataclass(frozen=True)
class SealedLayer:
    skill: Name
    sealed: str


@dataclass(frozen=True)
class Lock:
    """A clue, sealed for phones when it was written."""

    code: Label  # For its printed tag. Blank if words open it.
    sealed: str
    layers: Annotated[tuple[SealedLayer, ...], Many("layers of a clue", 12)]


@dataclass(frozen=True)
class Written(Fact):
    """The first for an id makes the piece. Later ones edit it, and fall if the first is voided."""

    kind: ClassVar[Any]  # The record that it writes.
    id: ShortId
    changes: dict[str, Any]
    replaces: Replaces


@dataclass(frozen=True)
class PlaceWritten(Written):
    type = "place.written"
    kind = Place
    changes: PlaceChanges


@dataclass(frozen=True)
class ClueWritten(Written):
    """The fields that a lock is made from change all together, and then `lock` is the new one."""

    type = "clue.written"
    kind = Clue
    changes: ClueChanges
    lock: Lock | None = None


@dataclass(frozen=True)
class BeatWritten(Written):
    type = "beat.written"
    kind = Beat
    changes: BeatChanges


@dataclass(frozen=True)
class PlotWritten(Written):
    type = "plot.written"
    kind = Plot
    changes: PlotChanges


@dataclass(frozen=True)
class BeatPlayed(Fact):
    type = "beat.played"
    beat: ShortId
    name: Name


@dataclass(frozen=True)
class FileImported(Fact):
    """All that a roster or a scenario brought follows from this, so one void takes it back."""

    type = "file.imported"
    name: Label


MYSTERY_FACTS = (PlaceWritten, ClueWritten, BeatWritten, PlotWritten, BeatPlayed, FileImported)
