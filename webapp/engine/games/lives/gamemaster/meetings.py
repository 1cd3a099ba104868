"""Who is still to come to a GM meeting."""

from dataclasses import dataclass

from webapp.engine.games.lives.gamemaster.headcount import people, rolls_of
from webapp.engine.games.lives.rules import Effect, Rule
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.records.kinds import Time


@dataclass(frozen=True)
class ReadTurnout(Command):
    type = "read_turnout"
    since: Time  # When the meeting began.


@dataclass(frozen=True)
class Turnout:
    """One character for each person."""

    came: tuple[str, ...]
    to_come: tuple[str, ...]


def turnout(world: World, since: int) -> Turnout:
    came, to_come = [], []
    for character in people(world).values():
        rolls = rolls_of(world, character)
        if any(roll.event.time >= since and roll.fact.presence == "present" for roll in rolls):
            came.append(character)
        elif not rolls or rolls[-1].fact.presence not in ("left", "absent"):
            to_come.append(character)
    return Turnout(tuple(came), tuple(to_come))


RULES = {
    ReadTurnout: Rule(preview=lambda world, command, _: turnout(world, command.since)),
}
EFFECTS: dict[type, Effect] = {}
