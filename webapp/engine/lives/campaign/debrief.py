"""One game told from end to end, with each line marked as shown to the players or kept back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated

from webapp.engine.errors import Refusal
from webapp.engine.event import Fact
from webapp.engine.kinds import Name, Whole
from webapp.engine.limits import LAST_TIME
from webapp.engine.lives import deeds
from webapp.engine.lives.bag import FIRST_ALLY
from webapp.engine.lives.campaign.facts import Revealed
from webapp.engine.lives.campaign.luck import in_the_bag, luck
from webapp.engine.lives.gm_facts import MagicDrawn
from webapp.engine.lives.mystery.book import plot_of
from webapp.engine.lives.mystery.desk import clue_rows
from webapp.engine.lives.mystery.facts import BeatPlayed
from webapp.engine.lives.placeholders import Step
from webapp.engine.lives.state import Logged
from webapp.engine.lives.tellings import tell
from webapp.engine.lives.world import World
from webapp.engine.ruleset import Command
from webapp.engine.turn import Turn

# What makes the story. Notes, questions and calls are between one player and a GM.
_STORY = (
    *(deeds.ChallengeDrawn, deeds.AllyChose, deeds.ChallengeSettled, deeds.ChallengeRuled),
    *(deeds.LossNoted, deeds.ItemMoved, deeds.StoryRuled, deeds.ClueOpened, deeds.ClueTold),
    *(MagicDrawn, BeatPlayed),
)
_STEPS = {
    "carried": "fetched by {who}",
    "hidden": "hidden by {who}",
    "dropped": "dropped",
    "given": "given to {who}",
    "looted": "looted by {who}",
    "taken": "taken by {who}",
}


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


@dataclass(frozen=True)
class DebriefLine:
    id: str
    text: str
    title: str = ""
    time: int | None = None
    about: tuple[str, ...] = ()
    chosen: bool = True  # By its own switch.
    shown: bool = True  # Once its section's and its characters' switches are counted too.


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
    turn.write(Revealed(command.subject, command.shown))


def debrief(world: World, command: ReadDebrief) -> Debrief:
    game = _Game(world, command.game or len(world.reviews) + 1)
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
        section("story", "What happened", game.story()),
        section("journeys", "Where things went", game.journeys()),
        section("betrayals", "Betrayals", game.betrayals()),
        section("missed", "Clues that were missed", game.missed()),
        section("luck", "Luck against the odds", game.luck()),
        section("truths", "The truth", game.truths()),
    )
    return Debrief(game.number, game.name, sections, tuple(sorted(veiled)))


class _Game:
    """One game of the campaign: all that is timed between two reviews."""

    def __init__(self, world: World, number: int) -> None:
        if number > len(world.reviews) + 1:
            raise Refusal("That game has not been played yet.")
        opening, closing = [None, *world.reviews, None][number - 1 : number + 1]
        self.world, self.number = world, number
        self.name = opening.fact.name if opening else ""
        self.book = closing.book if closing else world.state.book
        self.span = range(
            opening.event.time if opening else 0, closing.event.time if closing else LAST_TIME
        )
        standing = (one for one in world.state.logged.values() if not one.void)
        self.logged = sorted(
            (one for one in standing if one.event.time in self.span),
            key=lambda one: (one.event.time, one.event.place),
        )

    def story(self) -> Iterator[DebriefLine]:
        for one in self.logged:
            fact, retold = one.fact, one.event.id in self.world.links
            by_gm = isinstance(fact, deeds.HarmSuffered) and not one.event.because
            learnt = isinstance(fact, deeds.SkillTried) and fact.text
            if (isinstance(fact, _STORY) or by_gm or learnt) and not retold:
                yield self._told(one)

    def betrayals(self) -> Iterator[DebriefLine]:
        for one in self.logged:
            drawn = self._challenge_of(one.fact)
            if isinstance(one.fact, deeds.AllyChose) and drawn and drawn.stone >= FIRST_ALLY:
                promise = drawn.allies[drawn.stone - FIRST_ALLY].promise
                if promise not in (None, one.fact.winner):
                    yield self._told(one)  # The story's own line, so one switch hides both.

    def journeys(self) -> Iterator[DebriefLine]:
        for item, trail in self.world.trails.steps.items():
            steps = [step for step in trail[1:] if step.time in self.span]
            if steps:
                origin = trail[trail.index(steps[0]) - 1]
                start = f"With {self._holder(origin)}" if origin.holder else origin.detail
                text = " → ".join([start or "Out of play", *map(self._step, steps)])
                holders = tuple(step.holder for step in (origin, *steps) if step.holder)
                name = self.world.trails.things[item].name
                yield DebriefLine(f"journey {self.number} {item}", text, name, about=holders)

    def missed(self) -> Iterator[DebriefLine]:
        for row in clue_rows(self.world, self.book, until=self.span.stop):
            if not row.opened:
                skills = " or ".join(one.skill for one in row.clue.layers if not one.aside)
                how = f"Found, but nobody used {skills} on it." if row.finds else "Nobody found it."
                yield DebriefLine(f"missed {row.id}", how, row.clue.name)

    def luck(self) -> Iterator[DebriefLine]:
        for tally in luck(self.world, (one.fact for one in self.logged)):
            text = (
                f"Own stone in {tally.won} of {tally.draws} draw{'s' * (tally.draws != 1)}, "
                f"where the odds gave {tally.expected:.1f} ({tally.won - tally.expected:+.1f})"
            )
            who = tally.character
            yield DebriefLine(f"luck {self.number} {who}", text, self.world.name(who), about=(who,))

    def truths(self) -> Iterator[DebriefLine]:
        """None of these is shown until a GM chooses it."""
        plot, state = plot_of(self.book), self.world.state
        yield from _truth("What was going on", plot.truth)
        yield from _truth("The solution", plot.solution)
        for row in clue_rows(self.world, self.book):
            yield from _truth(row.clue.name, row.clue.answer)
        for thing in state.things.values():
            yield from _truth(thing.value.name, thing.value.nature)
        for one in state.characters.values():
            sheet = one.sheet.value
            yield from _truth(sheet.name, "Was an NPC." * one.dossier.value.npc, one.id)
            for secret in sheet.secrets:
                yield from _truth(f"{sheet.name}’s secret", secret, one.id)
            for goal in sheet.goals:
                yield from _truth(f"{sheet.name}’s goal", goal, one.id)

    def _told(self, one: Logged[Fact]) -> DebriefLine:
        world, fact = self.world, one.fact
        about: list[str | None] = [getattr(fact, "character", None)]
        if drawn := self._challenge_of(fact):
            about += in_the_bag(world, drawn)
        for typed in ("to", "source", "winner") if not drawn else ():
            about.append(world.faces.who(getattr(fact, typed, "")))
        known = tuple(dict.fromkeys(filter(None, about)))
        return DebriefLine(one.event.id, tell(world, one.event).text, "", one.event.time, known)

    def _challenge_of(self, fact: Fact) -> deeds.ChallengeDrawn | None:
        logged = self.world.state.logged.get(getattr(fact, "challenge", ""))
        drawn = logged.fact if logged else fact
        return drawn if isinstance(drawn, deeds.ChallengeDrawn) else None

    def _holder(self, step: Step) -> str:
        return self.world.name(step.holder) if step.holder else step.detail or "someone"

    def _step(self, step: Step) -> str:
        if step.how == "placed":
            return f"to {self._holder(step)}" if step.holder or step.detail else "out of play"
        return _STEPS[step.how].format(who=self._holder(step))


def _truth(title: str, text: str, *about: str) -> Iterator[DebriefLine]:
    if text:
        # Known by its words, so that a secret which is rewritten is hidden again.
        key = sha256(f"{title}\n{text}".encode()).hexdigest()[:32]
        yield DebriefLine(f"truth {key}", text, title, about=about, chosen=False)
