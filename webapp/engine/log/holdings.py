"""What a holder of events has, said briefly: ranges of counts for each seat and device."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from webapp.engine.log.event import Event
from webapp.engine.records.kinds import Counter, EventId, ShortId

_Streams = dict[tuple[str, str], list[Event]]  # For each seat and device, by count.
_COUNT = attrgetter("count")


@dataclass(frozen=True)
class Span:
    seat: ShortId
    device: ShortId
    first: Counter
    last: Counter
    digest: EventId  # A restored phone writes a count twice, which only the digest shows.


def digest_of(events: Iterable[Event]) -> str:
    digest = 0
    for event in events:
        digest ^= int(event.id, 16)
    return f"{digest:032x}"


def holdings_of(events: Iterable[Event]) -> tuple[Span, ...]:
    runs: list[list[Event]] = []
    for _, stream in sorted(_streams_of(events).items()):
        last = -1
        for event in stream:
            if event.count > last + 1:
                runs.append([])
            runs[-1].append(event)
            last = event.count
    return tuple(
        Span(run[0].seat, run[0].device, run[0].count, run[-1].count, digest_of(run))
        for run in runs
    )


def lacking(events: Sequence[Event], theirs: Iterable[Span]) -> list[Event]:
    """Those of `events` that the holder of `theirs` may lack, in the order given."""
    streams = _streams_of(events)
    held: set[str] = set()
    for span, mine in _within(streams, theirs):
        if not _differs(span, mine):
            held.update(event.id for event in mine)
    return [event for event in events if event.id not in held]


def _streams_of(events: Iterable[Event]) -> _Streams:
    streams: _Streams = defaultdict(list)
    for event in sorted(events, key=_COUNT):
        streams[event.seat, event.device].append(event)
    return streams


def _within(streams: _Streams, spans: Iterable[Span]) -> Iterator[tuple[Span, list[Event]]]:
    """No event is in two, so that spans which overlap cost no more than those that do not."""
    passed: dict[tuple[str, str], int] = {}
    for span in sorted(spans, key=lambda span: span.first):
        stream = streams.get(author := (span.seat, span.device), [])
        start = bisect_left(stream, span.first, lo=passed.get(author, 0), key=_COUNT)
        passed[author] = bisect_right(stream, span.last, lo=start, key=_COUNT)
        yield span, stream[start : passed[author]]


def _differs(span: Span, mine: list[Event]) -> bool:
    # With only part of a span there is nothing to compare. The rest arrives first.
    whole = len({event.count for event in mine}) == span.last - span.first + 1
    return whole and digest_of(mine) != span.digest
