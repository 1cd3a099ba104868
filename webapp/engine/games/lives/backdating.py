"""The times to which a GM may backdate something."""

from collections.abc import Iterator

from webapp.engine.games.lives.lore import MINUTE
from webapp.engine.games.lives.world import World

CLOCKS_ROUND = MINUTE  # People type a time to the minute, and read it from different clocks.


def backdating_doubts(world: World, at: int | None, now: int) -> Iterator[str]:
    if at is None:
        return
    if at > now + CLOCKS_ROUND:
        yield f"The time to backdate to is {round((at - now) / MINUTE):,} min in the future."
    elif at < world.began <= now:
        yield "The time to backdate to is before this game began, so it would count in the last."
