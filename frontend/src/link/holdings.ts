// What this device holds, as ranges of counts. See webapp/engine/log/holdings.py.

import type { Span } from "../records/common";

interface Counted {
  readonly id: string;
  readonly seat: string;
  readonly device: string;
  readonly count: number;
}

export function holdingsOf(events: readonly Counted[]): Span[] {
  const spans: Span[] = [];
  for (const stream of streamsOf(events).values()) {
    let start = 0;
    for (const [index, { seat, device, count }] of stream.entries()) {
      if ((stream[index + 1]?.count ?? Number.POSITIVE_INFINITY) > count + 1) {
        const run = stream.slice(start, index + 1);
        spans.push({
          seat,
          device,
          first: run[0]?.count ?? count,
          last: count,
          digest: digest(run),
        });
        start = index + 1;
      }
    }
  }
  return spans;
}

/** Those of `events` that the holder of `theirs` may lack. */
export function lacking<E extends Counted>(events: readonly E[], theirs: readonly Span[]): E[] {
  const streams = streamsOf(events);
  const held = new Set<Counted>();
  for (const span of theirs) {
    const stream = streams.get(authorOf(span)) ?? [];
    const mine = stream.filter(({ count }) => span.first <= count && count <= span.last);
    const whole = new Set(mine.map(({ count }) => count)).size === span.last - span.first + 1;
    if (!whole || digest(mine) === span.digest) for (const event of mine) held.add(event);
  }
  return events.filter((event) => !held.has(event));
}

/** Whether each of `mine` is also one of `theirs`, as it is after most exchanges. */
export function within(mine: readonly Span[], theirs: readonly Span[]): boolean {
  const spelt = (span: Span) => `${authorOf(span)} ${span.first} ${span.last} ${span.digest}`;
  const held = new Set(theirs.map(spelt));
  return mine.every((span) => held.has(spelt(span)));
}

/** Whether the holder of `theirs` has an event for each count of a span, whichever event that is. */
export function covers(
  theirs: readonly Span[],
  { seat, device, first, last }: Omit<Span, "digest">,
) {
  const alike = theirs.filter((span) => span.seat === seat && span.device === device);
  return alike.some((span) => span.first <= first && last <= span.last);
}

function streamsOf(events: readonly Counted[]): Map<string, Counted[]> {
  const streams = new Map<string, Counted[]>();
  for (const event of [...events].sort((a, b) => a.count - b.count)) {
    const author = authorOf(event);
    streams.get(author)?.push(event) ?? streams.set(author, [event]);
  }
  return streams;
}

function authorOf({ seat, device }: { seat: string; device: string }): string {
  return seat + device;
}

export function digest(events: readonly Pick<Counted, "id">[]): string {
  const sum = events.reduce((bits, { id }) => bits ^ BigInt(`0x${id}`), 0n);
  return sum.toString(16).padStart(32, "0");
}
