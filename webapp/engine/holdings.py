"""What a holder of events has, said briefly: ranges of counts for each seat and device."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from webapp.engine.event import Event
from webapp.engine.kinds import Counter, EventId, ShortId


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
    for event in sorted(events, key=lambda event: (event.seat, event.device, event.count)):
        if runs and _follows(runs[-1][-1], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    return tuple(
        Span(run[0].seat, run[0].device, run[0].count, run[-1].count, digest_of(run))
        for run in runs
    )


def lacking(events: Sequence[Event], theirs: Iterable[Span]) -> list[Event]:
    """Those of `events` that the holder of `theirs` may lack, in the order given."""
    spans: dict[tuple[str, str], list[Span]] = defaultdict(list)
    for span in sorted(theirs, key=lambda span: span.first):
        spans[span.seat, span.device].append(span)

    within: dict[Span, list[Event]] = defaultdict(list)
    for event in events:
        stream = spans.get((event.seat, event.device), [])
        index = bisect_right(stream, event.count, key=lambda span: span.first) - 1
        if index >= 0 and event.count <= stream[index].last:
            within[stream[index]].append(event)

    held = {event.id for span, mine in within.items() if not _differs(span, mine) for event in mine}
    return [event for event in events if event.id not in held]


def _follows(earlier: Event, later: Event) -> bool:
    same_author = (earlier.seat, earlier.device) == (later.seat, later.device)
    return same_author and later.count - earlier.count <= 1


def _differs(span: Span, mine: list[Event]) -> bool:
    # With only part of a span there is nothing to compare. The rest arrives first.
    whole = len({event.count for event in mine}) == span.last - span.first + 1
    return whole and digest_of(mine) != span.digest
