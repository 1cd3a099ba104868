"""Who is still to come to a GM meeting."""

from dataclasses import dataclass

from webapp.engine.games.lives.gamemaster.headcount import people, rolls_of
from webapp.engine.games.lives.rules import Effect, Rule
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.records.kinds import Time


@dataclass(frozen=True)
class CallRoll(Command):
    type = "call_roll"
    since: Time  # When the meeting began.


@dataclass(frozen=True)
class RollCall:
    """One character for each person."""

    came: tuple[str, ...]
    to_come: tuple[str, ...]


def roll_call(world: World, since: int) -> RollCall:
    came, to_come = [], []
    for character in people(world).values():
        rolls = rolls_of(world, character)
        if any(roll.event.time >= since and roll.fact.presence == "present" for roll in rolls):
            came.append(character)
        elif not rolls or rolls[-1].fact.presence not in ("left", "absent"):
            to_come.append(character)
    return RollCall(tuple(came), tuple(to_come))


RULES = {
    CallRoll: Rule(preview=lambda world, command, _: roll_call(world, command.since)),
}
EFFECTS: dict[type, Effect] = {}
