"""Rate limits, as token buckets in this process's memory."""

from collections import OrderedDict
from threading import Lock

MINUTE = 60_000
_REMEMBERED = 20_000  # Past this, the caller who was heard from longest ago starts afresh.


class Throttle:
    def __init__(self, a_minute: int, burst: int) -> None:
        self.a_minute = a_minute
        self._burst = burst
        self._buckets: OrderedDict[str, tuple[float, int]] = OrderedDict()
        self._lock = Lock()

    def wait_for(self, caller: str, now: int) -> float:
        """Spend one of a caller's tokens. With none left, return the seconds until the next."""
        with self._lock:
            tokens, then = self._buckets.pop(caller, (self._burst, now))
            tokens = min(self._burst, tokens + max(0, now - then) * self.a_minute / MINUTE)
            self._buckets[caller] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._buckets) > _REMEMBERED:
                self._buckets.popitem(last=False)
        return max(0, 1 - tokens) * 60 / self.a_minute
