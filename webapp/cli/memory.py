"""How memory is managed, in a program that makes many records in many threads."""

import ctypes
import platform

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Left alone, glibc gives threads heaps of their own, and each grows to hold a whole replay."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
