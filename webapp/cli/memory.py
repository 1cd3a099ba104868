"""How memory is managed, in a program that makes many records, few cycles and many threads."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8


def collect_less_often() -> None:
    """Left alone, Python searches its objects over and over, which slows imports and long replays.

    The first search is cheap while they are few enough to be in the processor's cache. A record
    that outlives it lasts as long as its game, so a second is seldom worth it.
    """
    gc.set_threshold(4_000, 500, 1)


def share_one_heap() -> None:
    """Left alone, glibc gives threads heaps of their own, and each grows to hold a whole replay."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
