"""The events about one character that its own player may see whole.

A player writes only those in `PLAYER_DEEDS`, and only about a character of their own.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from webapp.engine.games.lives.bag import Allies, Principal, Side, Stone, Stones
from webapp.engine.log.event import Fact
from webapp.engine.records.kinds import (
    Counter,
    EventId,
    Label,
    Many,
    Name,
    Prose,
    Remark,
    Secret,
    ShortId,
    Time,
)

Harm = Literal["knocked_out", "bound", "hurt", "destroyed"]
Fate = Literal["knocked_out", "bound", "looted", "destroyed"]
Fates = Annotated[tuple[Fate, ...], Many("consequences", 4)]
Place = Literal["carried", "hidden", "dropped", "given", "looted"]
How = Literal["drawn", "entered", "conceded"]
Part = Literal["attacker", "defender", "onlooker"]


@dataclass(frozen=True)
class Deed(Fact):
    character: EventId


@dataclass(frozen=True)
class ChallengeDrawn(Deed):
    """The report of the phone that was the bag. `part` is its own character's."""

    type = "challenge.drawn"
    number: Counter
    part: Part
    attacker: Side
    defender: Side
    allies: Allies
    stakes: Remark
    orichalka: bool
    disputed: bool
    stones: Stones
    stone: Stone
    how: How


@dataclass(frozen=True)
class AllyChose(Deed):
    type = "ally.chose"
    challenge: EventId
    winner: Principal


@dataclass(frozen=True)
class ChallengeSettled(Deed):
    """What the loser suffers. Only the loser's own seat, or a GM, can start the loser's timer."""

    type = "challenge.settled"
    challenge: EventId
    winner: Principal
    fates: Fates
    other: Remark
    until: Time | None


@dataclass(frozen=True)
class LossNoted(Deed):
    """This character lost a challenge for which some other phone was the bag."""

    type = "loss.noted"
    winner: Label
    fates: Fates
    other: Remark
    challenge: EventId | None = None  # From a receipt.


@dataclass(frozen=True)
class HarmSuffered(Deed):
    type = "harm.suffered"
    kind: Harm
    until: Time | None  # None for the destroyed.
    cause: Remark


@dataclass(frozen=True)
class HarmRetimed(Deed):
    type = "harm.retimed"
    harm: EventId
    previous: EventId  # The harm itself, or the last retiming that its author had seen.
    until: Time
    why: Literal["released", "paused", "clock", "ruled"]
    by: Label


@dataclass(frozen=True)
class ItemMoved(Deed):
    type = "item.moved"
    item: EventId
    previous: EventId
    place: Place
    to: Label  # Who has it now, or where it lies.


@dataclass(frozen=True)
class ItemTaken(Deed):
    """A placeholder for an item known only by a typed name or a code, until its giver reports."""

    type = "item.taken"
    name: Name
    source: Label
    besides: Annotated[tuple[EventId, ...], Many("items of one name", 100)]  # Arrivals it is not.
    # From the giver's code. Nobody can guess a transfer's id, so naming it proves the handing over.
    transfer: EventId | None = None
    text: Prose = ""


@dataclass(frozen=True)
class GmNeeded(Deed):
    type = "gm.needed"
    at: Time
    why: Remark


@dataclass(frozen=True)
class TimeNoted(Deed):
    """A time typed from a GM's screen. It stands until a sync brings the GM's own."""

    type = "time.noted"
    what: Literal["magic", "end"]
    at: Time
    replaces: Time | None


@dataclass(frozen=True)
class PlayPaused(Deed):
    type = "play.paused"


@dataclass(frozen=True)
class PlayResumed(Deed):
    type = "play.resumed"


@dataclass(frozen=True)
class NoteShared(Deed):
    type = "note.shared"
    text: Prose


@dataclass(frozen=True)
class ClueOpened(Deed):
    type = "clue.opened"
    clue: ShortId
    name: Name
    text: Prose
    words: Remark  # As they were typed or scanned, to pass on.
    key: Secret  # What they stretched to, so that trying a skill need not wait for that again.
    source: Label  # Who shared it, if anyone did.


@dataclass(frozen=True)
class SkillTried(Deed):
    type = "skill.tried"
    clue: ShortId
    skill: Name
    text: Prose  # Blank if the skill had nothing to add.


@dataclass(frozen=True)
class ClueTold(Deed):
    """A GM read out one layer of a clue or, with no skill, what anyone sees."""

    type = "clue.told"
    clue: ShortId
    name: Name
    skill: Label
    text: Prose


@dataclass(frozen=True)
class QuestionAnswered(Deed):
    type = "question.answered"
    skill: Label
    question: Remark
    answer: Prose


@dataclass(frozen=True)
class StoryRuled(Deed):
    """How long something lasted in the story. It never moves a real timer."""

    type = "story.ruled"
    minutes: Counter
    ruling: Remark


@dataclass(frozen=True)
class ChallengeRuled(Deed):
    type = "challenge.ruled"
    challenge: EventId
    winner: Principal
    reason: Remark


@dataclass(frozen=True)
class CallAnswered(Deed):
    type = "call.answered"
    call: EventId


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
# What a review between two games puts an end to.
OF_ONE_GAME = (HarmSuffered, HarmRetimed, PlayPaused, PlayResumed, TimeNoted, GmNeeded)
GM_DEEDS = (ClueTold, QuestionAnswered, StoryRuled, ChallengeRuled, CallAnswered)
