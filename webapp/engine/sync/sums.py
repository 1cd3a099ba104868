"""Telling which things a phone holds from their sum alone: the XOR of their ids."""

from collections.abc import Sequence
from itertools import accumulate
from operator import xor

# An id has 128 bits, so among 80 doubtful ones a wrong set fits once in 2**48 tries.
LATEST, OTHERS = 64, 16


def summed_in(total: str, due: Sequence[str], others: Sequence[str]) -> set[str] | None:
    """The ids whose sum is `total`, or None if there is no telling.

    They are the first so many of `due`, or differ from it only by its latest and by `others`.
    """
    sums = list(accumulate((int(one, 16) for one in due), xor, initial=0))
    if (wanted := int(total, 16)) in sums:
        return set(due[: sums.index(wanted)])
    differing = _adding_up_to(wanted ^ sums[-1], [*{*due[-LATEST:], *others[-OTHERS:]}])
    return None if differing is None else set(due) ^ differing


def _adding_up_to(total: int, ids: list[str]) -> set[str] | None:
    """Gaussian elimination over bits. The low bits of a row say which ids went into it."""
    rows: list[int] = []

    def reduced(row: int) -> int:
        for other in rows:
            row = min(row, row ^ other)
        return row

    for place, one in enumerate(ids):
        rows.append(reduced(int(one, 16) << len(ids) | 1 << place))
    left = reduced(total << len(ids))
    return None if left >> len(ids) else {one for n, one in enumerate(ids) if left >> n & 1}
