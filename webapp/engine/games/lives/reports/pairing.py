"""Pairing up records that were made apart, and knowing when that would be a guess."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from webapp.engine.games.lives.lore import MINUTE

MOMENT = 4 * MINUTE  # Two phones record one moment within this, clocks and slow thumbs included.
SAME_SCENE = 10 * MINUTE
MOST_NEAR = 12  # On each side of a time. It keeps the work in step with the number of records.

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Pair:
    record: str
    other: str
    score: int  # How much of the two agrees.
    gap: int  # The time between them.
    enough: bool  # To go by, if no other pair is as good.
    place: str  # What it takes up of `other`. Each place is taken once.

    def rivals(self, other: "Pair") -> bool:
        return other.score >= self.score - 1 and other.gap <= self.gap + MOMENT // 2


def ranked(pairs: Iterable[Pair]) -> list[Pair]:
    return sorted(pairs, key=lambda one: (-one.score, one.gap, one.record, one.other))


def sure_pairs(pairs: Iterable[Pair], alike: Callable[[Pair, Pair], bool]) -> Iterator[Pair]:
    """The best first, while nothing rivals them. A choice between two `alike` changes nothing."""
    waiting, done = ranked(pairs), set[str]()
    sharing: dict[str, list[Pair]] = defaultdict(list)
    for pair in waiting:
        sharing[pair.record].append(pair)
        sharing[pair.place].append(pair)

    def is_open(pair: Pair) -> bool:
        return pair.record not in done and pair.place not in done

    for _ in range(2):  # The first round's pairs may have used up another's rival.
        for pair in waiting:
            if pair.enough and is_open(pair):
                others = filter(is_open, (*sharing[pair.record], *sharing[pair.place]))
                if all(one is pair or not pair.rivals(one) or alike(pair, one) for one in others):
                    done.update((pair.record, pair.place))
                    yield pair


def around(timed: Sequence[T], time: int, time_of: Callable[[T], int]) -> Sequence[T]:
    """The nearest of a list that is in order of time."""
    at = bisect_left(timed, time, key=time_of)
    return timed[max(at - MOST_NEAR, 0) : at + MOST_NEAR]
