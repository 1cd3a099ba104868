"""Each event in words, for the GM's timeline."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from webapp.engine.games.lives.cast.characters import CharacterCreated, CharacterEdited
from webapp.engine.games.lives.cast.settings import SettingsEdited
from webapp.engine.games.lives.challenges.bag import ATTACKER, FIRST_ALLY, Principal, Side, rival
from webapp.engine.games.lives.challenges.draws import ChallengeDrawn, called, side_of
from webapp.engine.games.lives.challenges.losses import LossNoted
from webapp.engine.games.lives.challenges.outcomes import (
    AllyChose,
    ChallengeRuled,
    ChallengeSettled,
    is_betrayal,
)
from webapp.engine.games.lives.challenges.uncontested import QuestionAnswered
from webapp.engine.games.lives.gamemaster.calls import CallAnswered, GmNeeded, NoteShared
from webapp.engine.games.lives.gamemaster.roll import RollTaken
from webapp.engine.games.lives.gamemaster.times import TimeNoted
from webapp.engine.games.lives.harm.damage import StoryRuled
from webapp.engine.games.lives.harm.timers import HarmRetimed, HarmSuffered, PlayPaused
from webapp.engine.games.lives.items.belongings import ItemMoved, ItemTaken
from webapp.engine.games.lives.items.placing import ItemCreated, ItemEdited, ItemPlaced
from webapp.engine.games.lives.magic.waits import MagicDrawn, MagicSet
from webapp.engine.games.lives.mystery.hunt import BeatPlayed, ClueTold
from webapp.engine.games.lives.mystery.opening import ClueOpened, SkillTried
from webapp.engine.games.lives.mystery.writing import FileImported, PlotWritten, Written
from webapp.engine.games.lives.persona import Deed
from webapp.engine.games.lives.reports.links import RecordsLinked, SideNamed
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Event, Fact
from webapp.engine.play.ruleset import Telling

_MOVES = {
    "carried": "{who} fetched {item}",
    "hidden": "{who} hid {item}",
    "dropped": "{who} dropped {item}",
    "given": "{who} gave {item} to {to}",
    "looted": "{who} lost {item} to {to}",
}
_ROLL = {
    "met": "checked in, and has every change",
    "present": "is here",
    "left": "checked out",
    "absent": "is absent",
    "expected": "is expected",
}
# What the forms call those fields whose names are not already plain words.
FIELD_WORDS = {
    "starts_at": "start time",
    "ends_at": "end time",
    "meeting_minutes": "minutes between meetings",
    "idle_minutes": "minutes out of action",
    "magic_minutes": "minutes between spells",
    "npc_sign": "the NPCs' sign",
    "ka_vision_is_free": "free Ka vision",
    "ka": "Ka",
    "lives": "past lives",
    "npc": "NPC",
    "seat": "player",
    "stasis": "stasis object",
}
_RETIMINGS = {
    "released": "{who} was set free",
    "paused": "{who}'s timer went on after the pause",
    "clock": "{who}'s timer was kept right when the phone's clock changed",
    "ruled": "A GM changed {who}'s timer",
}


def tell(world: World, event: Event) -> Telling:
    telling = tell_mystery(world, event) or _in_words(world, event.fact)
    if event.id in world.state.things and event.id not in world.trails.steps:
        telling = Telling(f"{telling.text}, and left the game with them")
    return replace(telling, under=under) if (under := told_under(world, event)) else telling


def told_under(world: World, event: Event) -> str | None:
    """Another seat's event that tells of the same moment."""
    if isinstance(fact := event.fact, RecordsLinked | SideNamed):
        return fact.challenge
    if event.id in world.links:
        return world.links[event.id]
    unscanned = isinstance(fact, ItemTaken) and not event.because
    return step.id if unscanned and (step := world.trails.merged.get(event.id)) else None


def _in_words(world: World, fact: Fact | None) -> Telling:
    if isinstance(fact, Deed):
        return _challenge(world, fact) or _deed(world, fact)
    return _staging(world, fact) or _magic(world, fact)


def _challenge(world: World, fact: Deed) -> Telling | None:
    if isinstance(fact, ChallengeDrawn):
        return _drawn(world, fact)
    if not isinstance(fact, AllyChose | ChallengeSettled | ChallengeRuled):
        return None
    logged = world.state.logged.get(fact.challenge)
    if logged is None or not isinstance(drawn := logged.fact, ChallengeDrawn):
        return Telling(f"The {fact.winner} won a challenge that has not arrived")
    winner, loser = called(world, drawn, fact.winner), called(world, drawn, rival(fact.winner))
    if isinstance(fact, ChallengeRuled):
        return Telling(_joined(f"A GM ruled that {winner} won", fact.reason))
    if isinstance(fact, ChallengeSettled):
        fates = _fates(fact.fates, fact.other)
        return Telling(_sentence(f"{winner} won" + (f", and {loser} was {fates}" if fates else "")))
    ally = drawn.allies[drawn.stone - FIRST_ALLY] if drawn.stone >= FIRST_ALLY else None
    text = f"{(ally and ally.name) or 'The ally'} chose {winner}"
    betrayed = is_betrayal(drawn, fact.winner)
    return Telling(text + (f", having promised to help {loser}" if betrayed else ""))


def _drawn(world: World, drawn: ChallengeDrawn) -> Telling:
    names = [called(world, drawn, "attacker"), called(world, drawn, "defender")]
    names += [ally.name or f"ally {n}" for n, ally in enumerate(drawn.allies, start=1)]
    bag = f"{drawn.stones.attacker} against {drawn.stones.defender}"
    if drawn.allies:
        bag += f", with {sum(drawn.stones.allies)} from {_listed(names[FIRST_ALLY:])}"
    owner = names[drawn.stone] if drawn.stone < len(names) else "someone"
    outcome = f"{owner}'s stone came out"
    if drawn.how == "conceded":
        outcome = f"{names[drawn.stone == ATTACKER]} conceded"
    text = f"{_sentence(names[0])} challenged {names[1]}: {bag}. {_sentence(outcome)}"
    return Telling(text, tuple(_working(world, drawn, names)))


def _working(world: World, drawn: ChallengeDrawn, names: list[str]) -> Iterator[str]:
    principals: tuple[Principal, ...] = ("attacker", "defender")
    sides: list[Side] = [*(side_of(drawn, principal) for principal in principals), *drawn.allies]
    for name, side, stones in zip(names, sides, drawn.stones.counts, strict=False):
        skills = f", {side.skills} skill{'s' * (side.skills != 1)}" if side.skills else ""
        yield f"{_sentence(name)}: Ka {side.ka}{skills}, {stones} of {drawn.stones.total} stones"
    if drawn.stakes:
        yield f"Stakes: {drawn.stakes}"
    if drawn.orichalka:
        yield "Orichalka was declared"
    real = ", entered from real stones" if drawn.how == "entered" else ""
    yield f"{world.name(drawn.character)}'s draw {drawn.number}{real}"


def _deed(world: World, fact: Deed) -> Telling:  # noqa: PLR0911
    who = world.name(fact.character)
    match fact:
        case LossNoted():
            fates = _fates(fact.fates, fact.other)
            text = f"{who} noted losing to {fact.winner or 'someone'}"
            return Telling(text + (f", and was {fates}" if fates else ""))
        case HarmSuffered():
            text = _joined(f"{who} is {fact.kind.replace('_', ' ')}", fact.cause)
            return Telling(text, until=fact.until)
        case HarmRetimed():
            text = _RETIMINGS[fact.why].format(who=who) + (f" by {fact.by}" if fact.by else "")
            return Telling(text, until=None if fact.why == "released" else fact.until)
        case ItemMoved():
            item = _item(world, fact.item)
            text = _MOVES[fact.place].format(who=who, item=item, to=fact.to or "someone")
            return Telling(_joined(text, fact.to if fact.place in ("hidden", "dropped") else ""))
        case ItemTaken():
            source = f" from {fact.source}" if fact.source else ""
            return Telling(f"{who} noted getting “{fact.name}”{source}")
        case GmNeeded():
            return Telling(_joined(f"{who} needed a GM", fact.why))
        case TimeNoted():
            what = "a wait for magic" if fact.what == "magic" else "that the game runs"
            return Telling(f"{who} noted {what}", until=fact.at)
        case NoteShared():
            return Telling(f"{who} shared a note: {fact.text}")
        case QuestionAnswered():
            text = _joined(f"{who} asked, with {fact.skill or 'no skill'}", fact.question)
            return Telling(text, (f"Answer: {fact.answer}",) if fact.answer else ())
        case StoryRuled():
            text = f"In the story, {who} was out for {fact.minutes} minutes"
            return Telling(_joined(text, fact.ruling))
        case CallAnswered():
            return Telling(f"A GM saw to {who}")
    return Telling(f"{who} {'paused' if isinstance(fact, PlayPaused) else 'resumed'} play")


def _staging(world: World, fact: Fact | None) -> Telling | None:  # noqa: PLR0911
    match fact:
        case SettingsEdited(changes={"starts_at": int(), "ends_at": int(end), **rest}) if not rest:
            return Telling("The game's clock was set", until=end)
        case SettingsEdited():
            return Telling(f"Settings changed: {_fields(fact.changes)}")
        case CharacterCreated():
            return Telling(f"{fact.sheet.name} joined the cast", _despite(fact.despite))
        case CharacterEdited():
            ka = f". Ka is now {fact.sheet['ka']}" if "ka" in fact.sheet else ""
            changed = _fields([*fact.sheet, *fact.dossier])
            text = f"{world.name(fact.character)}'s sheet changed: {changed}{ka}"
            return Telling(text, _despite(fact.despite))
        case ItemCreated(holder=str(holder)) if holder in world.state.departed:
            return Telling(f"“{fact.thing.name}” started with {world.name(holder)}")
        case ItemCreated():
            return Telling(f"“{fact.thing.name}” starts {_whereabouts(world, fact)}")
        case ItemEdited():
            return Telling(f"{_item(world, fact.item)} changed: {_fields(fact.changes)}")
        case ItemPlaced():
            return Telling(f"A GM put {_item(world, fact.item)} {_whereabouts(world, fact)}")
        case RollTaken():
            met = fact.given and fact.presence == "present"
            return Telling(f"{world.name(fact.character)} {_ROLL['met' if met else fact.presence]}")
        case RecordsLinked():
            return Telling("Two records of this challenge are taken as one")
        case SideNamed():
            return Telling(f"A GM said that the {fact.side} was {world.name(fact.character)}")
    return None


def _magic(world: World, fact: Fact | None) -> Telling:
    if isinstance(fact, MagicSet):
        wait = "waits" if fact.wait_until else "may cast again"
        text = f"A GM ruled that {world.name(fact.character)} "
        text += "is burnt out" if fact.burnt_out else wait
        return Telling(_joined(text, fact.reason), until=fact.wait_until)
    assert isinstance(fact, MagicDrawn)  # noqa: S101 - no other event type is left
    outcome = "Success" if fact.success else "Burnt out" if fact.burns_out else "Failure"
    again = f", try {fact.attempt}" if fact.attempt > 1 else ""
    odds = f"{fact.own} in {fact.own + fact.neutral}"
    notes = (", entered from real stones" * (fact.how == "entered"), ", backdated" * fact.backdated)
    working = (
        f"Own stones: {fact.own}",
        *(f"{handful.reason}: {handful.stones:+}" for handful in fact.handfuls),
        *_despite(fact.despite),
        f"Magic draw {fact.number}{''.join(notes)}",
    )
    return Telling(
        f"{world.name(fact.character)} cast {fact.spell}{again}: {odds}. {outcome}", working
    )


def _whereabouts(world: World, fact: ItemCreated | ItemPlaced) -> str:
    if fact.holder:
        return f"with {world.name(fact.holder)}"
    return f"at: {fact.where}" if fact.where else "out of play"


def _item(world: World, item: str) -> str:
    thing = world.trails.things.get(item)
    return f"“{thing.name}”" if thing else "an item"


def _fates(fates: Iterable[str], other: str) -> str:
    forced = [f"held to this: {other}"] if other else []
    return _listed([*(fate.replace("_", " ") for fate in fates), *forced])


def _fields(names: Iterable[str]) -> str:
    return ", ".join(FIELD_WORDS.get(name, name.replace("_", " ")) for name in sorted(names))


def _despite(warnings: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"Allowed despite: {warning}" for warning in warnings)


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def _joined(text: str, detail: str) -> str:
    return f"{text}: {detail}" if detail else text


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def tell_mystery(world: World, event: Event) -> Telling | None:  # noqa: PLR0911
    match fact := event.fact:
        case PlotWritten():
            return Telling("The plot was written")
        case Written():
            piece = world.state.book.get(fact.id)
            name = fact.changes.get("name") or (piece and piece.record.value.name)
            what = f"The {fact.kind.__name__.lower()} “{name}”" if name else "The mystery"
            return Telling(f"{what} {'changed' if fact.replaces else 'was written'}")
        case BeatPlayed():
            return Telling(f"The plot moved on: {fact.name}")
        case FileImported():
            return Telling(f"“{fact.name}” was imported" if fact.name else "A cast was imported")
        case ClueOpened():
            shared = f", shared by {fact.source}" if fact.source else ""
            return Telling(f"{world.name(fact.character)} found “{fact.name}”{shared}")
        case SkillTried():
            opened = world.state.logged.get(event.because[0]) if event.because else None
            known = opened.fact if opened else None
            clue = f"“{known.name}”" if isinstance(known, ClueOpened) else "a clue"
            text = f"{world.name(fact.character)} tried {fact.skill} on {clue}"
            return Telling(f"{text}, and learnt {'more' if fact.text else 'nothing'}")
        case ClueTold():
            how = f"used {fact.skill} on" if fact.skill else "found"
            return Telling(f"{world.name(fact.character)} {how} “{fact.name}”", (fact.text,))
    return None
