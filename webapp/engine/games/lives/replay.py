"""Each event's effect on the state."""

from dataclasses import replace
from typing import Any

from webapp.engine.games.lives.campaign.debrief import Revealed
from webapp.engine.games.lives.campaign.review import NextGameBegun
from webapp.engine.games.lives.cast.characters import CharacterCreated, CharacterEdited
from webapp.engine.games.lives.cast.settings import SettingsEdited
from webapp.engine.games.lives.challenges.draws import ChallengeDrawn, DrawChallenge
from webapp.engine.games.lives.challenges.losses import LossNoted, NoteLoss
from webapp.engine.games.lives.challenges.outcomes import (
    AllyChose,
    ChallengeRuled,
    ChallengeSettled,
    ChooseWinner,
    SettleChallenge,
)
from webapp.engine.games.lives.challenges.uncontested import QuestionAnswered
from webapp.engine.games.lives.gamemaster.calls import (
    CallAnswered,
    GmNeeded,
    NeedGm,
    NoteShared,
    ShareNote,
)
from webapp.engine.games.lives.gamemaster.roll import RollTaken
from webapp.engine.games.lives.gamemaster.times import NoteTime, TimeNoted
from webapp.engine.games.lives.harm.damage import Release, StoryRuled
from webapp.engine.games.lives.harm.pauses import MendTimers, PausePlay, ResumePlay
from webapp.engine.games.lives.harm.timers import HarmRetimed, HarmSuffered, PlayPaused, PlayResumed
from webapp.engine.games.lives.items.belongings import (
    ItemMoved,
    ItemTaken,
    MoveItem,
    ReceiveItems,
    TakeItem,
)
from webapp.engine.games.lives.items.placing import ItemCreated, ItemEdited, ItemPlaced
from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.magic.waits import MagicDrawn, MagicSet
from webapp.engine.games.lives.mystery.hunt import BeatPlayed, ClueTold
from webapp.engine.games.lives.mystery.opening import ClueOpened, OpenClue, SkillTried, TrySkill
from webapp.engine.games.lives.mystery.writing import (
    BeatWritten,
    ClueWritten,
    FileImported,
    PlaceWritten,
    PlotWritten,
    Written,
    written,
)
from webapp.engine.games.lives.persona import Deed
from webapp.engine.games.lives.reports.links import RecordsLinked, SideNamed
from webapp.engine.games.lives.state import Character, Logged, Review, State
from webapp.engine.log.event import Event, Fact
from webapp.engine.log.seats import Seat
from webapp.engine.play.clashes import Clash, clashes_of
from webapp.engine.records.edits import Edited, Replaces, Unseen
from webapp.engine.records.errors import Misfit

_NEVER_BACKDATED = (SettingsEdited, CharacterCreated, CharacterEdited)
_OF_A_CHARACTER = (Deed, MagicDrawn, MagicSet)
_MOVES = (ItemMoved, ItemPlaced)
_OUTLIVE_THEIR_CHARACTER = (ItemMoved, ItemTaken)  # Others' items rest on these.


def apply(state: State, event: Event, author: Seat) -> None:
    if isinstance(event.fact, Deed):  # First, since nearly every event is one.
        _gather(state, event, event.fact, author)
        return
    if isinstance(event.fact, _NEVER_BACKDATED):
        _put_reviews_right(state, event)
    match fact := event.fact:
        case SettingsEdited():
            changes = _not_overtaken(state, event, state.settings, fact.changes, fact.replaces)
            state.settings, unseen = state.settings.override(event.id, changes, fact.replaces)
            _note_edit(state, event, unseen, "the settings")
        case CharacterCreated():
            state.enrol(Character(event.id, Edited(fact.sheet), Edited(fact.dossier)))
            state.edits.append(event)
        case CharacterEdited():
            _edit_character(state, event, fact)
        case ItemEdited():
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
        case Deed() | MagicDrawn() | MagicSet():
            if not (_misfit(state, fact, author) or fact.character in state.departed):
                state.logged[event.id] = Logged(event, fact, void=True, by_gm=author.role == "gm")
        case CharacterCreated():
            state.departed[event.id] = Character(event.id, Edited(fact.sheet), Edited(fact.dossier))
        case SettingsEdited():
            state.settings = state.settings.skip(event.id, fact.replaces)
        case ItemEdited() if fact.item in state.things:
            state.things[fact.item] = state.things[fact.item].skip(event.id, fact.replaces)
        case Written() if piece := state.book.get(fact.id):
            state.book[fact.id] = replace(piece, record=piece.record.skip(event.id, fact.replaces))
        case CharacterEdited() if one := state.characters.get(fact.character):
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
    if isinstance(fact, ItemCreated):
        state.things[event.id] = Edited(fact.thing)
        state.as_moved[event.id] = fact.thing
    if isinstance(fact, _MOVES) and fact.item in state.things:
        state.as_moved[event.id] = state.things[fact.item].value
    if isinstance(fact, ItemMoved) and (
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
    if author.role == "player" and isinstance(fact, HarmRetimed) and fact.why == "ruled":
        return f"{author.name} wrote a ruling, which only a GM may."
    if isinstance(fact, ChallengeDrawn):
        counted = len(fact.stones.allies) == len(fact.allies)
        if not counted or fact.stone >= len(fact.stones.counts):
            return f"{author.name} reported a stone that was not in the bag."
    return None


def _edit_character(state: State, event: Event, fact: CharacterEdited) -> None:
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


PLAYER_DEEDS = (
    ChallengeDrawn,
    AllyChose,
    ChallengeSettled,
    LossNoted,
    HarmSuffered,
    HarmRetimed,
    ItemMoved,
    ItemTaken,
    GmNeeded,
    TimeNoted,
    PlayPaused,
    PlayResumed,
    NoteShared,
    ClueOpened,
    SkillTried,
)
GM_DEEDS = (ClueTold, QuestionAnswered, StoryRuled, ChallengeRuled, CallAnswered)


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


MYSTERY_FACTS = (PlaceWritten, ClueWritten, BeatWritten, PlotWritten, BeatPlayed, FileImported)


CAMPAIGN_FACTS = (NextGameBegun, Revealed)


POCKET_COMMANDS = (
    DrawChallenge,
    ChooseWinner,
    SettleChallenge,
    NoteLoss,
    Release,
    MoveItem,
    TakeItem,
    ReceiveItems,
    NeedGm,
    NoteTime,
    PausePlay,
    ResumePlay,
    MendTimers,
    ShareNote,
    OpenClue,
    TrySkill,
)
