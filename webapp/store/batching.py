"""The lock on a game in memory."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock


class BatchingLock:
    """One holder at a time: all who wait to add events, then all who wait to read, and so on.

    The first read after a change replays the game. When a crowd uploads at once, this makes one
    replay serve many phones.
    """

    def __init__(self) -> None:
        self._guard = Lock()
        self._waiting: dict[bool, deque[Lock]] = {True: deque(), False: deque()}
        self._batch: deque[Lock] = deque()
        self._adding = False  # Which kind the batch is.
        self._held = False

    @contextmanager
    def held(self, *, adding: bool) -> Iterator[None]:
        turn = Lock()
        turn.acquire()
        with self._guard:
            self._waiting[adding].append(turn)
            if not self._held:
                self._pass_on()
        turn.acquire()
        try:
            yield
        finally:
            with self._guard:
                self._pass_on()

    def _pass_on(self) -> None:
        if not self._batch:
            if self._waiting[not self._adding]:
                self._adding = not self._adding
            self._batch, self._waiting[self._adding] = self._waiting[self._adding], self._batch
        self._held = bool(self._batch)
        if self._held:
            self._batch.popleft().release()
