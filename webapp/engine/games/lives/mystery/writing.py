"""Writing a mystery. A command with no `id` makes a new piece."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.mystery.locks import LOCKED_FIELDS, bare, lock
from webapp.engine.games.lives.mystery.pieces import THE_PLOT, Beat, Clue, Place, Plot, no_such
from webapp.engine.games.lives.rules import Effect, Rule
from webapp.engine.games.lives.state import Lock, Piece, State, note_edit
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Event, Fact
from webapp.engine.log.seats import Seat
from webapp.engine.play.ruleset import Command, Telling
from webapp.engine.play.turn import Turn
from webapp.engine.records.edits import Edited, Replaces, Unseen
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import ShortId, SomeOf
from webapp.engine.records.words import say

PlaceChanges = Annotated[dict[str, Any], SomeOf(Place)]
ClueChanges = Annotated[dict[str, Any], SomeOf(Clue)]
BeatChanges = Annotated[dict[str, Any], SomeOf(Beat)]
PlotChanges = Annotated[dict[str, Any], SomeOf(Plot)]


@dataclass(frozen=True)
class WritePlace(Command):
    type = "write_place"
    changes: PlaceChanges
    id: ShortId | None = None


@dataclass(frozen=True)
class WriteClue(Command):
    type = "write_clue"
    changes: ClueChanges
    id: ShortId | None = None


@dataclass(frozen=True)
class WriteBeat(Command):
    type = "write_beat"
    changes: BeatChanges
    id: ShortId | None = None


@dataclass(frozen=True)
class WritePlot(Command):
    type = "write_plot"
    changes: PlotChanges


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


_FACTS: dict[type[Command], type[Written]] = {
    WritePlace: PlaceWritten,
    WriteClue: ClueWritten,
    WriteBeat: BeatWritten,
}


def write_piece(world: World, command: WritePlace | WriteClue | WriteBeat, turn: Turn) -> None:
    fact, book = _FACTS[type(command)], world.state.book
    before = book.get(command.id or "")
    if command.id and not (before and type(before.record.value) is fact.kind):
        raise no_such(fact.kind)
    if not before and "name" not in command.changes:
        raise Refusal(say("A name is needed."))
    key = command.id or turn.moment.token(8)
    write(world, fact, key, command.changes, turn, *([before.first] if before else []))


def write_plot(world: World, command: WritePlot, turn: Turn) -> None:
    write(world, PlotWritten, THE_PLOT, command.changes, turn)


def write(
    world: World,
    fact: type[Written],
    key: str,
    changes: dict[str, Any],
    turn: Turn,
    *because: str,
) -> None:
    before = world.state.book.get(key)
    changes = before.record.differing(changes) if before else changes
    extra = {}
    if fact.kind is Clue and not changes.keys().isdisjoint(LOCKED_FIELDS):
        clue = replace(before.record.value, **changes) if before else Clue(**changes)
        check_clue(clue)
        # Together, or two GMs' edits could merge into a clue that neither one's lock holds.
        changes = changes | {name: getattr(clue, name) for name in LOCKED_FIELDS}
        extra["lock"] = lock(
            clue, before.lock if before else None, turn, _printed(world, key, clue)
        )
    if changes:
        written = fact(key, changes, before.record.seen(changes) if before else {}, **extra)
        turn.write(written, *because, time=world.in_this_game(turn.moment.now))


def _printed(world: World, key: str, clue: Clue) -> str:
    """The code that this clue has had, or that a removed one of its name had."""
    tags, book = world.state.tags, world.state.book
    if key in tags:
        return tags[key]
    code = tags.get(folded(clue.name), "")
    return "" if code and any(tags.get(other) == code for other in book) else code


def check_clue(clue: Clue) -> None:
    if clue.opens == "words" and not bare(clue.words):
        raise Refusal(say("“{clue}” opens with words, but has none.", clue=clue.name))
    skills = [folded(layer.skill) for layer in clue.layers]
    for layer in clue.layers:
        if skills.count(folded(layer.skill)) > 1:
            raise Refusal(
                say(
                    "“{clue}” has two layers for {skill}. Join them into one.",
                    clue=clue.name,
                    skill=layer.skill,
                )
            )


def written(before: Piece | None, event: str, fact: Written) -> tuple[Piece, list[Unseen]]:
    is_plot = fact.kind is Plot
    if before is None and (is_plot or "name" in fact.changes):
        before = Piece(Edited(fact.kind(**fact.changes)), event)
    if not (before and type(before.record.value) is fact.kind and is_plot == (fact.id == THE_PLOT)):
        raise Misfit(say("A part of the mystery was edited that is not in the game."))
    record, unseen = before.record.override(event, fact.changes, fact.replaces)
    lock = fact.lock if isinstance(fact, ClueWritten) and "opens" in fact.changes else before.lock
    return replace(before, record=record, lock=lock), unseen


def _apply(state: State, fact: Written, event: Event, _: Seat) -> None:
    if any(one.fact.new_mystery and one.closes(event) for one in state.reviews):
        return  # A late word on a mystery that a review has put away.
    state.book[fact.id], unseen = written(state.book.get(fact.id), event.id, fact)
    if (lock := state.book[fact.id].lock) and lock.code:
        state.tags[fact.id] = lock.code
    name = getattr(state.book[fact.id].record.value, "name", say("the plot"))
    note_edit(state, event, unseen, name)


def _skip(state: State, fact: Written, event: Event, _: Seat) -> None:
    if isinstance(fact, ClueWritten) and fact.lock and fact.lock.code:
        known_by = fact.id if fact.id in state.book else folded(fact.changes.get("name", ""))
        state.tags[known_by] = fact.lock.code
    if piece := state.book.get(fact.id):
        state.book[fact.id] = replace(piece, record=piece.record.skip(event.id, fact.replaces))


def _tell(world: World, fact: Written, _: Event) -> Telling:
    if fact.kind is Plot:
        return Telling(say("The plot was written"))
    piece = world.state.book.get(fact.id)
    name = fact.changes.get("name") or (piece and piece.record.value.name)
    new, changed = {
        Place: (
            say("The place “{name}” was written", name=name),
            say("The place “{name}” changed", name=name),
        ),
        Clue: (
            say("The clue “{name}” was written", name=name),
            say("The clue “{name}” changed", name=name),
        ),
        Beat: (
            say("The beat “{name}” was written", name=name),
            say("The beat “{name}” changed", name=name),
        ),
        None: (say("The mystery was written"), say("The mystery changed")),
    }[fact.kind if name else None]
    return Telling(changed if fact.replaces else new)


RULES = {
    WritePlace: Rule(write_piece),
    WriteClue: Rule(write_piece),
    WriteBeat: Rule(write_piece),
    WritePlot: Rule(write_plot),
}
EFFECTS = {
    PlaceWritten: Effect(_apply, _tell, skip=_skip),
    ClueWritten: Effect(_apply, _tell, skip=_skip),
    BeatWritten: Effect(_apply, _tell, skip=_skip),
    PlotWritten: Effect(_apply, _tell, skip=_skip),
}
