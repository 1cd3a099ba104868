"""Python's collector of cycles, set for programs that make many records and few cycles."""

import gc


def collect_less_often() -> None:
    """Left alone, it searches each 700 new objects, which slows imports and long replays."""
    gc.set_threshold(50_000)
