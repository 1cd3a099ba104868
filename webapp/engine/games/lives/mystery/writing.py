"""Writing a mystery. A command with no `id` makes a new piece."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.mystery.locks import LOCKED_FIELDS, bare, lock
from webapp.engine.games.lives.mystery.pieces import THE_PLOT, Beat, Clue, Place, Plot
from webapp.engine.games.lives.state import Lock, Piece
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Fact
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.edits import Edited, Replaces, Unseen
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import Label, ShortId, SomeOf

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


@dataclass(frozen=True)
class FileImported(Fact):
    """All that a roster or a scenario brought follows from this, so one void takes it back."""

    type = "file.imported"
    name: Label


_FACTS: dict[type[Command], type[Written]] = {
    WritePlace: PlaceWritten,
    WriteClue: ClueWritten,
    WriteBeat: BeatWritten,
}


def write_piece(world: World, command: WritePlace | WriteClue | WriteBeat, turn: Turn) -> None:
    fact, book = _FACTS[type(command)], world.state.book
    before = book.get(command.id or "")
    if command.id and not (before and type(before.record.value) is fact.kind):
        raise Refusal(f"There is no such {fact.kind.__name__.lower()}.")
    if not before and "name" not in command.changes:
        raise Refusal("A name is needed.")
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
        raise Refusal(f"“{clue.name}” opens with words, but has none.")
    skills = [folded(layer.skill) for layer in clue.layers]
    for layer in clue.layers:
        if skills.count(folded(layer.skill)) > 1:
            raise Refusal(f"“{clue.name}” has two layers for {layer.skill}. Join them into one.")


def written(before: Piece | None, event: str, fact: Written) -> tuple[Piece, list[Unseen]]:
    is_plot = fact.kind is Plot
    if before is None and (is_plot or "name" in fact.changes):
        before = Piece(Edited(fact.kind(**fact.changes)), event)
    if not (before and type(before.record.value) is fact.kind and is_plot == (fact.id == THE_PLOT)):
        raise Misfit("A part of the mystery was edited that is not in the game.")
    record, unseen = before.record.override(event, fact.changes, fact.replaces)
    lock = fact.lock if isinstance(fact, ClueWritten) and "opens" in fact.changes else before.lock
    return replace(before, record=record, lock=lock), unseen
