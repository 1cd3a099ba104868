"""What replay builds. It checks only that an event fits, and never judges a rule again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, TypeVar

from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.names import Faces
from webapp.engine.games.lives.settings import Settings
from webapp.engine.games.lives.sheet import Dossier, Sheet, Thing
from webapp.engine.log.event import Event, Fact
from webapp.engine.play.clashes import Clash
from webapp.engine.play.ruleset import ONLY_GROWS
from webapp.engine.records.edits import Edited
from webapp.engine.records.kinds import Label, Many, Name

F_co = TypeVar("F_co", bound=Fact, covariant=True)


@dataclass(slots=True, unsafe_hash=True)  # Not frozen, for the same reason as an `Event`.
class Logged(Generic[F_co]):
    event: Event
    fact: F_co
    void: bool = False
    by_gm: bool = False


@dataclass(frozen=True)
class Character:
    id: str
    sheet: Edited[Sheet]
    dossier: Edited[Dossier]
    former_names: tuple[str, ...] = ()  # Old reports must still find a renamed character.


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
class Piece:
    record: Edited[Any]
    first: str  # Voiding this event removes the piece.
    lock: Lock | None = None


Book = Mapping[str, Piece]


@dataclass(frozen=True)
class Review:
    """Where one game of a campaign ends, as replay keeps it."""

    event: Event
    fact: Any  # Its `NextGameBegun`.
    book: Book  # The mystery of the game that ended.
    time: int  # Its event's, unless the clock that stamped it has since been seen to be fast.

    def closes(self, event: Event) -> bool:
        """Whether an event belongs to a game before this review."""
        # What sorts before the review had not seen it, and may share the fast clock.
        unaware = event.place < self.event.place
        return event.time < (self.event.time if unaware else self.time)


@dataclass
class State:
    settings: Edited[Settings] = field(default_factory=lambda: Edited(Settings()))
    characters: dict[str, Character] = field(default_factory=dict)
    things: dict[str, Edited[Thing]] = field(default_factory=dict)
    # Deeds, magic and the steps of items. Order between phones means little, so these are only
    # gathered here, and made sense of together in `world.survey`.
    logged: dict[str, Logged[Fact]] = field(default_factory=dict, metadata=ONLY_GROWS)
    # Each item as it read at each step: a later rewrite must not reach an old holder.
    as_moved: dict[str, Thing] = field(default_factory=dict, metadata=ONLY_GROWS)
    # Whom each move's typed name fitted at the time: a newcomer must not inherit an old gift.
    receivers: dict[str, str] = field(default_factory=dict, metadata=ONLY_GROWS)
    book: dict[str, Piece] = field(default_factory=dict)  # The mystery.
    reviews: list[Review] = field(default_factory=list)
    edits: list[Event] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    known_faces: Faces | None = None  # Worked out when needed, and dropped when the cast changes.
    departed: dict[str, Character] = field(default_factory=dict)  # Those whom a GM has removed.
    # The last code of each clue, whose tag may be printed: by its id, or if removed, by its name.
    tags: dict[str, str] = field(default_factory=dict)

    def faces(self) -> Faces:
        self.known_faces = self.known_faces or Faces(
            (one.id, one.sheet.value.colour, (one.sheet.value.name, *one.former_names))
            for one in self.characters.values()
        )
        return self.known_faces

    def enrol(self, character: Character) -> None:
        cast = self.departed if character.id in self.departed else self.characters
        cast[character.id] = character
        self.known_faces = None

    def anyone(self, character: str) -> Character | None:
        """In the cast, or removed from it."""
        return self.characters.get(character) or self.departed.get(character)

    def departed_called(self, name: str) -> str | None:
        gone = reversed(self.departed.values())
        return next((one.id for one in gone if folded(one.sheet.value.name) == folded(name)), None)
