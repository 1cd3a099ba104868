"""A GM's commands while the hunt is on."""

from dataclasses import dataclass

from webapp.engine.games.lives.cast.settings import EditSettings, edit_settings
from webapp.engine.games.lives.lore import MINUTE, folded
from webapp.engine.games.lives.mystery.pieces import Beat, Clue, all_of, plot_of
from webapp.engine.games.lives.persona import Deed
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Fact
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Label, Name, Prose, ShortId, Time


@dataclass(frozen=True)
class StartHunt(Command):
    """Set the start, from which beats are timed, and the end if the plot has a length."""

    type = "start_hunt"
    at: Time | None = None


@dataclass(frozen=True)
class TellClue(Command):
    """Log what a character was told: one layer or, with no skill, what anyone sees."""

    type = "tell_clue"
    character: EventId
    clue: ShortId
    skill: Label = ""


@dataclass(frozen=True)
class PlayBeat(Command):
    type = "play_beat"
    beat: ShortId


@dataclass(frozen=True)
class ClueTold(Deed):
    """A GM read out one layer of a clue or, with no skill, what anyone sees."""

    type = "clue.told"
    clue: ShortId
    name: Name
    skill: Label
    text: Prose


@dataclass(frozen=True)
class BeatPlayed(Fact):
    type = "beat.played"
    beat: ShortId
    name: Name


def start_hunt(world: World, command: StartHunt, turn: Turn) -> None:
    start = turn.moment.now if command.at is None else command.at
    minutes = plot_of(world.state.book).minutes
    end = {"ends_at": start + minutes * MINUTE} if minutes else {}
    edit_settings(world, EditSettings({"starts_at": start, **end}), turn)


def tell_clue(world: World, command: TellClue, turn: Turn) -> None:
    character = world.character(command.character).id
    clue = all_of(world.state.book, Clue).get(command.clue)
    if clue is None:
        raise Refusal("There is no such clue.")
    texts = {"": clue.text} | {folded(layer.skill): layer.text for layer in clue.layers}
    text = texts.get(folded(command.skill))
    if text is None:
        raise Refusal(f"“{clue.name}” has no layer for {command.skill}.")
    turn.write(ClueTold(character, command.clue, clue.name, command.skill, text))


def play_beat(world: World, command: PlayBeat, turn: Turn) -> None:
    beat = all_of(world.state.book, Beat).get(command.beat)
    if beat is None:
        raise Refusal("There is no such beat.")
    turn.write(BeatPlayed(command.beat, beat.name))
