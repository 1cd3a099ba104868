"""Exact chances for a roll against a number."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from webapp.engine.games.chase.roller import Spread


def chance(dice: Spread, needed: int) -> float:
    """That the dice show at least `needed`."""
    under, _ = _running_sums(dice)
    return (under[-1] - under[min(max(needed - dice.lowest, 0), len(dice.ways))]) / under[-1]


def shortfall(dice: Spread, needed: int) -> float:
    """By how much the dice fall short on average, counting a success as 0."""
    under, short = _running_sums(dice)
    within = min(max(needed - dice.lowest, 0), len(dice.ways))
    return short[within] / under[-1] + max(0, needed - dice.highest - 1)


def hits(chances: Iterable[float]) -> list[float]:
    """The chance of no hit, one hit, and so on, from shots with these chances."""
    counts = [1.0]
    for lands in chances:
        pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
        counts = [same * (1 - lands) + fewer * lands for same, fewer in pairs]
    return counts


@lru_cache(maxsize=8)
def _running_sums(dice: Spread) -> tuple[list[int], list[int]]:
    """For each total from the lowest: the ways to roll under it, and their summed shortfalls."""
    under = [0, *accumulate(dice.ways)]
    return under, list(accumulate(under))
