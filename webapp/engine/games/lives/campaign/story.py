"""One game of a campaign, told from end to end."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from webapp.engine.games.lives.campaign.luck import luck
from webapp.engine.games.lives.challenges.draws import ChallengeDrawn, in_the_bag
from webapp.engine.games.lives.challenges.losses import LossNoted
from webapp.engine.games.lives.challenges.outcomes import (
    AllyChose,
    ChallengeRuled,
    ChallengeSettled,
    is_betrayal,
)
from webapp.engine.games.lives.harm.damage import StoryRuled
from webapp.engine.games.lives.harm.timers import HarmSuffered
from webapp.engine.games.lives.items.belongings import ItemMoved
from webapp.engine.games.lives.magic.waits import MagicDrawn
from webapp.engine.games.lives.mystery.desk import clue_rows
from webapp.engine.games.lives.mystery.hunt import BeatPlayed, ClueTold
from webapp.engine.games.lives.mystery.opening import ClueOpened, SkillTried
from webapp.engine.games.lives.mystery.pieces import plot_of
from webapp.engine.games.lives.state import Logged
from webapp.engine.games.lives.tellings import tell
from webapp.engine.games.lives.world import Step, World
from webapp.engine.log.event import Fact
from webapp.engine.records.errors import Refusal

# What makes the story. Notes, questions and calls are between one player and a GM.
_STORY = (
    *(ChallengeDrawn, AllyChose, ChallengeSettled, ChallengeRuled),
    *(LossNoted, ItemMoved, StoryRuled, ClueOpened, ClueTold),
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
class DebriefLine:
    id: str
    text: str
    title: str = ""
    time: int | None = None
    about: tuple[str, ...] = ()
    chosen: bool = True  # By its own switch.
    shown: bool = True  # Once its section's and its characters' switches are counted too.


class Story:
    """All that falls between two reviews."""

    def __init__(self, world: World, number: int) -> None:
        if number > len(world.reviews) + 1:
            raise Refusal("That game has not been played yet.")
        opening, closing = [None, *world.reviews, None][number - 1 : number + 1]
        self.world, self.number = world, number
        self.name = opening.fact.name if opening else ""
        self.book = closing.book if closing else world.state.book
        standing = (
            one for one in world.state.logged.values() if not (one.void or _is_retold(world, one))
        )
        self.logged = sorted(
            (one for one in standing if world.game_of(one.event) == number),
            key=lambda one: (one.event.time, one.event.place),
        )

    def happenings(self) -> Iterator[DebriefLine]:
        for one in self.logged:
            fact = one.fact
            by_gm = isinstance(fact, HarmSuffered) and not one.event.because
            learnt = isinstance(fact, SkillTried) and fact.text
            if isinstance(fact, _STORY) or by_gm or learnt:
                yield self._told(one)

    def betrayals(self) -> Iterator[DebriefLine]:
        for one in self.logged:
            fact, drawn = one.fact, self._challenge_of(one.fact)
            if isinstance(fact, AllyChose) and drawn and is_betrayal(drawn, fact.winner):
                yield self._told(one)  # The story's own line, so one switch hides both.

    def journeys(self) -> Iterator[DebriefLine]:
        of_this_game = {one.event.id for one in self.logged}
        for item, trail in self.world.trails.steps.items():
            steps = [step for step in trail[1:] if step.id in of_this_game]
            if steps:
                origin = trail[trail.index(steps[0]) - 1]
                start = f"With {self._holder(origin)}" if origin.holder else origin.detail
                text = " → ".join([start or "Out of play", *map(self._step, steps)])
                holders = tuple(step.holder for step in (origin, *steps) if step.holder)
                name = self.world.trails.things[item].name
                yield DebriefLine(f"journey {self.number} {item}", text, name, about=holders)

    def missed(self) -> Iterator[DebriefLine]:
        """Kept back until chosen, since the mystery may be played on or played again."""
        for row in clue_rows(self.world, self.book, self.number):
            if not row.opened:
                skills = " or ".join(one.skill for one in row.clue.layers if not one.aside)
                how = f"Found, but nobody used {skills} on it." if row.finds else "Nobody found it."
                yield DebriefLine(f"missed {row.id}", how, row.clue.name, chosen=False)

    def luck(self) -> Iterator[DebriefLine]:
        for tally in luck(self.world, (one.fact for one in self.logged)):
            text = (
                f"Own stone in {tally.won} of {tally.draws} draw{'s' * (tally.draws != 1)}, "
                f"where the odds gave {tally.expected:.1f} ({_signed(tally.won - tally.expected)})"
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
        for item, thing in state.things.items():
            if item in self.world.trails.steps:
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

    def _challenge_of(self, fact: Fact) -> ChallengeDrawn | None:
        logged = self.world.state.logged.get(getattr(fact, "challenge", ""))
        drawn = logged.fact if logged else fact
        return drawn if isinstance(drawn, ChallengeDrawn) else None

    def _holder(self, step: Step) -> str:
        return self.world.name(step.holder) if step.holder else step.detail or "someone"

    def _step(self, step: Step) -> str:
        if step.how == "placed":
            return f"to {self._holder(step)}" if step.holder or step.detail else "out of play"
        if step.how == "dropped" and step.holder:
            return f"dropped, and picked up by {self._holder(step)}"
        return _STEPS[step.how].format(who=self._holder(step))


def _is_retold(world: World, one: Logged[Fact]) -> bool:
    settles = one.fact.challenge if isinstance(one.fact, ChallengeSettled) else None
    is_record = isinstance(one.fact, LossNoted | ChallengeDrawn)
    return (is_record and one.event.id in world.links) or settles in world.links


def _signed(number: float) -> str:
    return f"{number:+.1f}" if round(number, 1) else "0.0"


def _truth(title: str, text: str, *about: str) -> Iterator[DebriefLine]:
    if text:
        # Known by its words, so that a secret which is rewritten is hidden again.
        key = sha256(f"{title}\n{text}".encode()).hexdigest()[:32]
        yield DebriefLine(f"truth {key}", text, title, about=about, chosen=False)
