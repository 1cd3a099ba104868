"""The moves that a player makes alone. A blank `character` means the seat's first."""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.lives.bag import Allies, Principal, Side, Skills, Stone
from webapp.engine.games.lives.deeds import Fates, Part
from webapp.engine.play.ruleset import Command
from webapp.engine.records.kinds import (
    EventId,
    Label,
    Many,
    Name,
    Prose,
    Remark,
    ShortId,
    Time,
    Whole,
)

Looted = Annotated[tuple[EventId, ...], Many("looted items", 100)]


@dataclass(frozen=True, kw_only=True)
class Move(Command):
    character: EventId | None = None


@dataclass(frozen=True)
class DrawChallenge(Move):
    type = "challenge"
    opponent: Side
    part: Part = "defender"
    skills: Skills = 0
    lent_to: Side | None = None  # When an onlooker's phone is the bag: the defender.
    allies: Allies = ()
    stakes: Remark = ""
    orichalka: bool = False
    disputed: bool = False
    entered: Stone | None = None  # The stone that came out of a real bag.
    conceded_by: Principal | None = None


@dataclass(frozen=True)
class ChooseWinner(Move):
    type = "choose_winner"
    challenge: EventId
    winner: Principal


@dataclass(frozen=True)
class SettleChallenge(Move):
    type = "settle"
    challenge: EventId
    fates: Fates = ()
    other: Remark = ""
    winner_name: Label = ""  # For a winner who was not named before the draw.
    looted: Looted = ()  # Lost by this character.
    taken: Annotated[tuple[Name, ...], Many("looted items", 100)] = ()  # Won by it.
    confirmed: bool = False


@dataclass(frozen=True)
class NoteLoss(Move):
    type = "note_loss"
    fates: Fates = ()
    other: Remark = ""
    winner_name: Label = ""
    looted: Looted = ()
    confirmed: bool = False
    challenge: EventId | None = None  # From a receipt, with how long its timer had to run.
    seconds_left: Annotated[int, Whole("The seconds left", 0, 86_400)] | None = None


@dataclass(frozen=True)
class Release(Move):
    type = "release"
    by: Label = ""


@dataclass(frozen=True)
class MoveItem(Move):
    type = "move_item"
    item: EventId
    place: Literal["carried", "hidden", "dropped", "given"]
    to: Label = ""


@dataclass(frozen=True)
class TakeItem(Move):
    type = "take_item"
    name: Name
    source: Label = ""


@dataclass(frozen=True)
class Handed:
    transfer: EventId
    name: Name
    text: Prose


@dataclass(frozen=True)
class ReceiveItems(Move):
    """Items from their giver's code, or from a receipt."""

    type = "receive_items"
    items: Annotated[tuple[Handed, ...], Many("items", 100)]
    source: Label = ""


@dataclass(frozen=True)
class NeedGm(Move):
    type = "need_gm"
    at: Time | None = None
    why: Remark = ""


@dataclass(frozen=True)
class NoteTime(Move):
    type = "note_time"
    what: Literal["magic", "end"]
    at: Time


@dataclass(frozen=True)
class PausePlay(Move):
    type = "pause"


@dataclass(frozen=True)
class ResumePlay(Move):
    type = "resume"


@dataclass(frozen=True)
class MendTimers(Move):
    """The device's clock has jumped from `was` to now. Each timer keeps the time it had left."""

    type = "mend_timers"
    was: Time


@dataclass(frozen=True)
class ShareNote(Move):
    type = "share_note"
    text: Prose


@dataclass(frozen=True)
class OpenClue(Move):
    """`words` are a tag's code or an inscription. `source` is the player who shared them."""

    type = "open_clue"
    words: Remark
    source: Label = ""


@dataclass(frozen=True)
class TrySkill(Move):
    type = "try_skill"
    clue: ShortId
    skill: Name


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
