"""What replay builds. It checks only that an event fits, and never judges a rule again."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from webapp.engine.games.lives import deeds, gm_facts
from webapp.engine.games.lives.campaign.facts import NextGameBegun, Review
from webapp.engine.games.lives.faces import Faces
from webapp.engine.games.lives.gm_facts import Dossier, Thing
from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.mystery.book import Piece, written
from webapp.engine.games.lives.mystery.facts import ClueWritten, Written
from webapp.engine.games.lives.settings import Settings
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.log.event import Event, Fact
from webapp.engine.log.seats import Seat
from webapp.engine.play.clashes import Clash, clashes_of
from webapp.engine.play.ruleset import ONLY_GROWS
from webapp.engine.records.edits import Edited, Replaces, Unseen
from webapp.engine.records.errors import Misfit

F_co = TypeVar("F_co", bound=Fact, covariant=True)
_NEVER_BACKDATED = (gm_facts.SettingsEdited, gm_facts.CharacterCreated, gm_facts.CharacterEdited)
_OF_A_CHARACTER = (deeds.Deed, gm_facts.MagicDrawn, gm_facts.MagicSet)
_MOVES = (deeds.ItemMoved, gm_facts.ItemPlaced)
_OUTLIVE_THEIR_CHARACTER = (deeds.ItemMoved, deeds.ItemTaken)  # Others' items rest on these.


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


def apply(state: State, event: Event, author: Seat) -> None:
    if isinstance(event.fact, deeds.Deed):  # First, since nearly every event is one.
        _gather(state, event, event.fact, author)
        return
    if isinstance(event.fact, _NEVER_BACKDATED):
        _put_reviews_right(state, event)
    match fact := event.fact:
        case gm_facts.SettingsEdited():
            changes = _not_overtaken(state, event, state.settings, fact.changes, fact.replaces)
            state.settings, unseen = state.settings.override(event.id, changes, fact.replaces)
            _note_edit(state, event, unseen, "the settings")
        case gm_facts.CharacterCreated():
            state.enrol(Character(event.id, Edited(fact.sheet), Edited(fact.dossier)))
            state.edits.append(event)
        case gm_facts.CharacterEdited():
            _edit_character(state, event, fact)
        case gm_facts.ItemEdited():
            if fact.item not in state.things:
                raise Misfit("An item was edited that is not in the game.")
            thing, unseen = state.things[fact.item].override(event.id, fact.changes, fact.replaces)
            state.things[fact.item] = thing
            _note_edit(state, event, unseen, thing.value.name)
        case Written():
            _write_piece(state, event, fact)
        case NextGameBegun():
            state.reviews.append(Review(event, fact, dict(state.book), event.time))
            state.book = {} if fact.new_mystery else state.book
            state.edits.append(event)
        case Fact():
            _gather(state, event, fact, author)


def remember(state: State, event: Event, author: Seat) -> None:
    """A void event leaves a trace: drawing again must show, and later events name it as seen."""
    if isinstance(fact := event.fact, ClueWritten) and fact.lock and fact.lock.code:
        known_by = fact.id if fact.id in state.book else folded(fact.changes.get("name", ""))
        state.tags[known_by] = fact.lock.code
    match fact:
        case deeds.Deed() | gm_facts.MagicDrawn() | gm_facts.MagicSet():
            if not (_misfit(state, fact, author) or fact.character in state.departed):
                state.logged[event.id] = Logged(event, fact, void=True, by_gm=author.role == "gm")
        case gm_facts.CharacterCreated():
            state.departed[event.id] = Character(event.id, Edited(fact.sheet), Edited(fact.dossier))
        case gm_facts.SettingsEdited():
            state.settings = state.settings.skip(event.id, fact.replaces)
        case gm_facts.ItemEdited() if fact.item in state.things:
            state.things[fact.item] = state.things[fact.item].skip(event.id, fact.replaces)
        case Written() if piece := state.book.get(fact.id):
            state.book[fact.id] = replace(piece, record=piece.record.skip(event.id, fact.replaces))
        case gm_facts.CharacterEdited() if one := state.characters.get(fact.character):
            sheet = one.sheet.skip(event.id, fact.replaces)
            dossier = one.dossier.skip(event.id, fact.replaces)
            state.enrol(replace(one, sheet=sheet, dossier=dossier))


def _put_reviews_right(state: State, event: Event) -> None:
    """A device that goes on to stamp an earlier time had a fast clock when it wrote a review."""
    for place, review in enumerate(state.reviews):
        if (review.event.seat, review.event.device) == (event.seat, event.device):
            state.reviews[place] = replace(review, time=min(review.time, event.time))


def _gather(state: State, event: Event, fact: Fact, author: Seat) -> None:
    if misfit := _misfit(state, fact, author):
        raise Misfit(misfit)
    removed = state.departed and getattr(fact, "character", None) in state.departed
    if removed and not isinstance(fact, _OUTLIVE_THEIR_CHARACTER):
        return
    state.logged[event.id] = Logged(event, fact, by_gm=author.role == "gm")
    if isinstance(fact, gm_facts.ItemCreated):
        state.things[event.id] = Edited(fact.thing)
        state.as_moved[event.id] = fact.thing
    if isinstance(fact, _MOVES) and fact.item in state.things:
        state.as_moved[event.id] = state.things[fact.item].value
    if isinstance(fact, deeds.ItemMoved) and (
        receiver := state.faces().who(fact.to) or state.departed_called(fact.to)
    ):
        state.receivers[event.id] = receiver


def _misfit(state: State, fact: Fact, author: Seat) -> str | None:
    if not isinstance(fact, _OF_A_CHARACTER):
        return None
    character = state.anyone(fact.character)
    if character is None:
        return f"{author.name} reported on a character who is not in the game."
    if author.role == "player" and character.dossier.value.seat != author.id:
        return f"{author.name} acted as {character.sheet.value.name}, who is not theirs to play."
    if author.role == "player" and isinstance(fact, deeds.HarmRetimed) and fact.why == "ruled":
        return f"{author.name} wrote a ruling, which only a GM may."
    if isinstance(fact, deeds.ChallengeDrawn):
        counted = len(fact.stones.allies) == len(fact.allies)
        if not counted or fact.stone >= len(fact.stones.counts):
            return f"{author.name} reported a stone that was not in the bag."
    return None


def _edit_character(state: State, event: Event, fact: gm_facts.CharacterEdited) -> None:
    before = state.anyone(fact.character)
    if before is None:
        raise Misfit("A character was edited who is not in the game.")
    changes = _not_overtaken(state, event, before.sheet, fact.sheet, fact.replaces)
    sheet, unseen = before.sheet.override(event.id, changes, fact.replaces)
    dossier, also_unseen = before.dossier.override(event.id, fact.dossier, fact.replaces)
    renamed = (before.sheet.value.name,) if "name" in changes else ()
    state.enrol(
        replace(before, sheet=sheet, dossier=dossier, former_names=before.former_names + renamed)
    )
    if before.id not in state.departed:
        _note_edit(state, event, unseen + also_unseen, sheet.value.name)


def _not_overtaken(
    state: State, event: Event, record: Edited[Any], changes: dict[str, Any], replaces: Replaces
) -> dict[str, Any]:
    """An edit from an earlier game gives way to what a review, or anyone since, has set."""
    since = [review for review in state.reviews if review.closes(event)]
    newer = {edit.id for review in since for edit in state.edits if not review.closes(edit)}
    kept, rulings = dict(changes), set()
    for name in record.differing(changes):
        ruling = record.overrides.get(name, "")
        if ruling in newer and ruling not in replaces.get(name, ()):
            del kept[name]
            rulings.add(ruling)
    text = "A change from an earlier game came after the review. The newer ruling stands."
    state.clashes.extend(Clash(text, (event.id, ruling)) for ruling in sorted(rulings))
    return kept


def _write_piece(state: State, event: Event, fact: Written) -> None:
    if any(one.fact.new_mystery and one.closes(event) for one in state.reviews):
        return  # A late word on a mystery that a review has put away.
    state.book[fact.id], unseen = written(state.book.get(fact.id), event.id, fact)
    if (lock := state.book[fact.id].lock) and lock.code:
        state.tags[fact.id] = lock.code
    _note_edit(state, event, unseen, getattr(state.book[fact.id].record.value, "name", "the plot"))


def _note_edit(state: State, event: Event, unseen: list[Unseen], subject: str) -> None:
    state.edits.append(event)
    state.clashes.extend(clashes_of(unseen, subject))
