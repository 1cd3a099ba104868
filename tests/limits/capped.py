"""Limits, and a process of their own in which to try them with little memory and time."""

import resource
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from multiprocessing import get_context
from time import process_time

from webapp.engine.records.errors import Refusal

MEMORY = 2 * 1024**3
CPU_SECONDS, SLOW_CPU_SECONDS = 30, 300


@dataclass(frozen=True)
class Limit:
    attempt: Callable[[int], object]  # Of so many. Raises a Refusal if they are too many.
    most: int
    words: str | None  # None for an input that is only awkward, and may be taken or refused.
    slow: bool


class Limits(dict):
    def __call__(self, most, words=None, *, slow=False):
        def register(attempt):
            self[attempt.__name__] = Limit(attempt, most, words, slow)
            return attempt

        return register


def try_all(module, *, slow):
    """Raises what the child did, or BrokenProcessPool if the system ended it for its time."""
    names = [name for name, one in import_module(module).limit.items() if one.slow == slow]
    with ProcessPoolExecutor(1, get_context("spawn")) as child:
        for name in names:
            print(f"\n{name}: ", end="", flush=True)
            print(child.submit(_try, module, name).result(), end="")
    return names


def _try(module, name):
    limit, began = import_module(module).limit[name], process_time()
    seconds = int(began) + (SLOW_CPU_SECONDS if limit.slow else CPU_SECONDS)
    for kind, most in ((resource.RLIMIT_AS, MEMORY), (resource.RLIMIT_CPU, seconds)):
        resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))
    if limit.words is None:
        try:
            limit.attempt(limit.most)
        except Refusal as refusal:
            if isinstance(refusal.__cause__, MemoryError):
                raise
    else:
        limit.attempt(limit.most)
        said = "One too many was taken."
        try:
            limit.attempt(limit.most + 1)
        except Refusal as refusal:
            said = str(refusal)
        assert limit.words in said, f"{name}: {said}"
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{process_time() - began:.1f} CPU-seconds; at most {peak} MiB so far"
