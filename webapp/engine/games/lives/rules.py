"""What the chapters' rules and effects are made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.lives.lore import MINUTE
from webapp.engine.games.lives.world import World
from webapp.engine.play.ruleset import Command
from webapp.engine.records.kinds import Many, Prose


@dataclass(frozen=True, kw_only=True)
class Overrulable(Command):
    """One that may ask for the impossible. See `objections.py`."""

    overrule: bool = False


Warnings = Annotated[tuple[Prose, ...], Many("warnings", 1_000)]

CLOCKS_ROUND = MINUTE  # People type a time to the minute, and read it from different clocks.


def backdating_doubts(world: World, at: int | None, now: int) -> Iterator[str]:
    if at is None:
        return
    if at > now + CLOCKS_ROUND:
        yield f"The time to backdate to is {round((at - now) / MINUTE):,} min in the future."
    elif at < world.began <= now:
        yield "The time to backdate to is before this game began, so it would count in the last."
