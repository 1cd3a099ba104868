"""The exact chances of a pool.

Let the coefficient of x^k be the chance that a die is worth k - 1 (a one is worth -1). With its
bonus dice, a die is then a ratio of small polynomials, N/D, and a pool is P = (N/D)^dice. Since
P'·N·D = dice·(N'·D - N·D')·P, each coefficient of P follows from the few before it. Putting 6x for
x makes them all whole numbers, so nothing is rounded until the last division.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from operator import mul

from webapp.engine.games.pool.settings import Settings

NEGLIGIBLE = 1e-15  # Sixes can go on for ever. The list stops when less than this is left.
INCREDIBLE = 1e-9
Polynomial = list[int]


@dataclass(frozen=True)
class Odds:
    chance: float  # Of at least one success.
    distribution: tuple[float, ...]  # By number of successes.


def odds_of(dice: int, difficulty: int, settings: Settings) -> Odds:
    ways = _ways(dice, *_one_die(difficulty, settings))
    # Out of `scale` outcomes, `counted` are worth no more than the total reached so far.
    scale, counted = 6**dice, next(ways)
    for _ in range(dice):
        scale, counted = scale * 6, counted * 6 + next(ways)
    chance, distribution = (scale - counted) / scale, [counted / scale]
    while (scale - counted) / scale > NEGLIGIBLE:
        more = next(ways)
        scale, counted = scale * 6, counted * 6 + more
        distribution.append(more / scale)
    return Odds(chance, tuple(distribution))


def is_credible(successes: int, dice: int, difficulty: int, settings: Settings) -> bool:
    """Sixes that chain set no limit, so the line is drawn at a chance too small to meet."""
    if successes <= dice:
        return True
    return sum(odds_of(dice, difficulty, settings).distribution[successes:]) > INCREDIBLE


def _one_die(difficulty: int, settings: Settings) -> tuple[Polynomial, Polynomial]:
    """6·N and D, with 6x put for x."""
    misses, hits = difficulty - 2, 6 - difficulty  # Of the faces from 2 to 5.
    no_six = [1, 6 * misses, 36 * hits]
    bonus = no_six if settings.bonus_ones_cancel else [0, 6 * (misses + 1), 36 * hits]
    if settings.sixes_chain:
        return _plus(_times(no_six, [1, -1]), [0, *bonus]), [1, -1]
    return _plus(no_six, [0, *_plus(bonus, [0, 0, 36])]), [1]


def _ways(dice: int, top: Polynomial, bottom: Polynomial) -> Iterator[int]:
    """The coefficients of (top / bottom) ** dice. Both begin with 1."""
    left = _times(top, bottom)[1:]
    falling = [-term for term in _times(top, _slope(bottom))]
    right = [dice * term for term in _plus(_times(_slope(top), bottom), falling)]
    terms: list[int] = [1]  # Latest first, as are the terms of its slope.
    slope: list[int] = []
    while True:
        yield terms[0]
        slope.insert(0, sum(map(mul, right, terms)) - sum(map(mul, left, slope)))
        terms.insert(0, slope[0] // len(slope))


def _plus(one: Polynomial, other: Polynomial) -> Polynomial:
    return [a + b for a, b in zip_longest(one, other, fillvalue=0)]


def _times(one: Polynomial, other: Polynomial) -> Polynomial:
    product = [0] * (len(one) + len(other) - 1)
    for i, a in enumerate(one):
        for j, b in enumerate(other):
            product[i + j] += a * b
    return product


def _slope(polynomial: Polynomial) -> Polynomial:
    return [power * term for power, term in enumerate(polynomial)][1:]
