// A seat's events are stored many to a row, since IndexedDB is slow for each row, whatever its size.

/** What a device needs of an event to store it and pass it on. */
export interface Kept {
  readonly id: string;
  readonly line: string;
  readonly seat: string;
  readonly device: string;
  readonly count: number;
  readonly order: number;
}

type Entry = [id: string, line: string, seat: string, device: string, count: number, order: number];

export interface Bundle {
  readonly holder: string;
  /** The position of its last event. A seat's events count from 1, in order of arrival. */
  readonly last: number;
  /** The highest order in it. An event of a higher one need not be looked for here. */
  readonly order: number;
  readonly entries: readonly Entry[];
}

// Each move rewrites the last bundle, and Chromium keeps a row of 64 KiB in a file of its own.
const CHARACTERS = 24_000;

/** The bundles that replace a seat's last one, or that begin a seat, once `events` are added. */
export function bundled(holder: string, events: readonly Kept[], tail?: Bundle): Bundle[] {
  const bundles: { holder: string; last: number; order: number; entries: Entry[] }[] = [];
  let [position, room] = [tail ? tail.last - tail.entries.length : 0, 0];
  for (const { id, line, seat, device, count, order } of [...unbundled(tail), ...events]) {
    let bundle = bundles.at(-1);
    if (!bundle || line.length > room) {
      bundle = { holder, last: 0, order: 0, entries: [] };
      bundles.push(bundle);
      room = CHARACTERS;
    }
    bundle.entries.push([id, line, seat, device, count, order]);
    bundle.last = ++position;
    bundle.order = Math.max(bundle.order, order);
    room -= line.length;
  }
  return bundles;
}

export function unbundled(bundle: Bundle | undefined): (Kept & { readonly position: number })[] {
  if (!bundle) return [];
  const first = bundle.last - bundle.entries.length + 1;
  return bundle.entries.map(([id, line, seat, device, count, order], index) => {
    return { position: first + index, id, line, seat, device, count, order };
  });
}

/** A seat's part of a store or an index whose keys are a holder and a number. */
export function from(holder: string, least = 0): IDBKeyRange {
  return IDBKeyRange.bound([holder, least], [holder, Number.POSITIVE_INFINITY]);
}
