"""What waits at the table, being raised and closed: a roll, damage not yet landed, a question."""

from dataclasses import dataclass, replace

from webapp.engine.games.wars.scene import Scene, WarsDeed, effects_of, rule
from webapp.engine.games.wars.state import Prompt, Purpose, Roll, State
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import Move

OWN_PURPOSES = ("check", "judgment")
TWICE = "Something was settled twice. The first answer stands."


@dataclass(frozen=True)
class Dismiss(Move):
    """Drop a roll, a blow or a prompt, with no effect."""

    type = "dismiss"
    matter: EventId


@dataclass(frozen=True)
class Noted(WarsDeed):
    """Words and dice, with no effect."""

    type = "wars.noted"
    own = True


@dataclass(frozen=True)
class RollRaised(WarsDeed):
    type = "wars.roll_raised"
    roll: Roll

    def land(self, state: State, event: str) -> None:
        state.need(self.character)
        # A judgment is its own player's to face, whatever brought it on.
        secret = self.secret and (self.roll.natural is not None or self.roll.purpose != "judgment")
        state.rolls[event] = replace(self.roll, character=self.character, secret=secret)


@dataclass(frozen=True)
class OwnRollRaised(RollRaised):
    """One with nothing at stake for anyone else, and so one that a player may write."""

    type = "wars.own_roll_raised"
    own = True

    def land(self, state: State, event: str) -> None:
        if self.roll.purpose not in OWN_PURPOSES:
            raise Misfit("A roll that touches others was made without the GM.")
        super().land(state, event)


@dataclass(frozen=True)
class RollClosed(WarsDeed):
    type = "wars.roll_closed"
    own = True
    matter: EventId

    def land(self, state: State, _event: str) -> None:
        roll = state.rolls.get(self.matter)
        if roll is None or roll.character != self.character:
            raise Misfit(TWICE)
        del state.rolls[self.matter]


@dataclass(frozen=True)
class PromptRaised(WarsDeed):
    type = "wars.prompt_raised"
    prompt: Prompt

    def land(self, state: State, event: str) -> None:
        state.need(self.prompt.character)
        state.prompts[event] = replace(self.prompt, secret=self.secret)


@dataclass(frozen=True)
class Closed(WarsDeed):
    """Of a blow or a prompt."""

    type = "wars.closed"
    matter: EventId

    def land(self, state: State, _event: str) -> None:
        if not (state.blows.pop(self.matter, None) or state.prompts.pop(self.matter, None)):
            raise Misfit(TWICE)


def raising(roll: Roll) -> RollRaised:
    kind = OwnRollRaised if roll.purpose in OWN_PURPOSES else RollRaised
    return kind(roll.character, roll, secret=roll.secret)


def call_for(scene: Scene, roll: Roll, *because: str) -> None:
    """Ask for a roll that its character has yet to throw."""
    words = f"{scene.state.name_of(roll.character)} must roll: {roll.label}."
    scene.write(replace(raising(roll), aside=words), *because)


def roll_due(scene: Scene, who: str, purpose: Purpose) -> str | None:
    rolls = scene.state.rolls.items()
    return next((key for key, one in rolls if (one.character, one.purpose) == (who, purpose)), None)


def drop_rolls(scene: Scene, who: str, *purposes: Purpose) -> None:
    """Those whose cause has ended."""
    for key, roll in list(scene.state.rolls.items()):
        if roll.character == who and roll.purpose in purposes:
            scene.write(RollClosed(who, key), key)


def open_prompt(scene: Scene, matter: str, *questions: str) -> Prompt:
    prompt = scene.state.prompts.get(matter)
    if prompt is None or prompt.question not in questions:
        raise Refusal("That question is not open.")
    return prompt


def close_prompt(scene: Scene, matter: str, prompt: Prompt) -> str:
    scene.follows_from(matter)
    scene.write(Closed(prompt.character, matter))
    return prompt.character


def _dismiss(scene: Scene, move: Dismiss) -> None:
    state, matter = scene.state, move.matter
    scene.follows_from(matter)
    if roll := state.rolls.get(matter):
        scene.write(RollClosed(roll.character, matter, aside=f"The GM drops: {roll.label}."))
    elif blow := state.blows.get(matter):
        scene.write(Closed(blow.target, matter, text=f"{blow.label} comes to nothing."))
    elif prompt := state.prompts.get(matter):
        scene.write(Closed(prompt.character, matter, hidden=f"Set aside: {prompt.text}"))
    else:
        raise Refusal("That has been settled already.")


RULES = {Dismiss: rule(_dismiss)}
EFFECTS = effects_of(Noted, RollRaised, OwnRollRaised, RollClosed, PromptRaised, Closed)
