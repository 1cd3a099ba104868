"""How memory is managed, in a program that makes many records, few cycles and many threads."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8


def collect_less_often() -> None:
    """Left alone, Python searches each 700 new objects, which slows imports and long replays.

    A record that outlives one search lasts as long as its game, so a second is seldom worth it.
    """
    gc.set_threshold(50_000, 100, 1)


def share_one_heap() -> None:
    """Left alone, glibc gives threads heaps of their own, and each grows to hold a whole replay."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
