"""A GM's commands for writing a mystery. With no `id`, a piece is a new one."""

from dataclasses import dataclass, replace
from typing import Any

from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.mystery import facts
from webapp.engine.games.lives.mystery.locks import LOCKED_FIELDS, bare, lock
from webapp.engine.games.lives.mystery.pieces import Clue
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import ShortId


@dataclass(frozen=True)
class WritePlace(Command):
    type = "write_place"
    changes: facts.PlaceChanges
    id: ShortId | None = None


@dataclass(frozen=True)
class WriteClue(Command):
    type = "write_clue"
    changes: facts.ClueChanges
    id: ShortId | None = None


@dataclass(frozen=True)
class WriteBeat(Command):
    type = "write_beat"
    changes: facts.BeatChanges
    id: ShortId | None = None


@dataclass(frozen=True)
class WritePlot(Command):
    type = "write_plot"
    changes: facts.PlotChanges


_FACTS: dict[type[Command], type[facts.Written]] = {
    WritePlace: facts.PlaceWritten,
    WriteClue: facts.ClueWritten,
    WriteBeat: facts.BeatWritten,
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
    write(world, facts.PlotWritten, facts.THE_PLOT, command.changes, turn)


def write(
    world: World,
    fact: type[facts.Written],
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
