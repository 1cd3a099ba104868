"""The debrief: one game's story, with each line marked as shown to the players or kept back."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.kinds import Many, Name, Whole
from webapp.engine.lives.campaign.facts import Revealed
from webapp.engine.lives.campaign.story import DebriefLine, Story
from webapp.engine.lives.world import World
from webapp.engine.ruleset import Command
from webapp.engine.turn import Turn


@dataclass(frozen=True)
class ReadDebrief(Command):
    type = "debrief"
    game: Annotated[int, Whole("A game's number", 1, 100_000)] | None = None  # None for this one.


@dataclass(frozen=True)
class Reveal(Command):
    """`subject` is the id of a line, of a section or of a character."""

    type = "reveal"
    subject: Name
    shown: bool
    others: Annotated[tuple[Name, ...], Many("lines", 5_000)] = ()  # To go the same way.


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    shown: bool
    lines: tuple[DebriefLine, ...]


@dataclass(frozen=True)
class Debrief:
    number: int
    name: str
    sections: tuple[Section, ...]
    veiled: tuple[str, ...]  # The characters about whom nothing is shown.


def reveal(_world: World, command: Reveal, turn: Turn) -> None:
    first = turn.write(Revealed(command.subject, command.shown))
    for subject in command.others:
        turn.write(Revealed(subject, command.shown), first)


def debrief(world: World, command: ReadDebrief) -> Debrief:
    game = Story(world, command.game or len(world.reviews) + 1)
    revealed = (one.fact for one in world.state.logged.values())
    choices = {one.subject: one.shown for one in revealed if isinstance(one, Revealed)}
    veiled = {one for one in world.state.characters if not choices.get(one, True)}

    def section(key: str, title: str, lines: Iterable[DebriefLine]) -> Section:
        key = f"{key} {game.number}"
        shown = choices.get(key, True)
        marked = (
            replace(line, chosen=chosen, shown=shown and chosen and veiled.isdisjoint(line.about))
            for line in lines
            for chosen in [choices.get(line.id, line.chosen)]
        )
        return Section(key, title, shown, tuple(marked))

    sections = (
        section("story", "What happened", game.happenings()),
        section("journeys", "Where things went", game.journeys()),
        section("betrayals", "Betrayals", game.betrayals()),
        section("missed", "Clues that were missed", game.missed()),
        section("luck", "Luck against the odds", game.luck()),
        section("truths", "The truth", game.truths()),
    )
    return Debrief(game.number, game.name, sections, tuple(sorted(veiled)))
