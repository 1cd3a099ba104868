// What a device does with news of its seat, whether that came by sync, code or file.

import type { Writing } from "../device/database";
import type { Event } from "../device/event";
import { keep } from "../device/outbox";
import type { HeldSeat } from "../device/schema";
import type { Heard, Parcel } from "../records/common";

/** Returns the seat's counters, moved past the events. */
export async function keepNews(
  transaction: Writing,
  held: HeldSeat,
  { events, parcels }: { events: readonly Event[]; parcels: readonly Parcel[] },
  status: "unsent" | "sent",
) {
  for (const parcel of parcels) {
    await transaction.objectStore("parcels").put({ ...parcel, holder: held.holder });
  }
  return keep(transaction, held, events, status);
}

/** What a player's view rests on. */
export interface Footing extends Heard {
  readonly parcels: readonly string[];
}

/**
 * A file, and an answer that came as one, may be older than the view that is here. The view that
 * has heard all the other's word is the newer. They have `forked` if each lacks some.
 */
export function weigh(theirs: Footing, mine: Footing): { newer: boolean; forked: boolean } {
  const [adds, lacks] = [hasMore(theirs, mine), hasMore(mine, theirs)];
  const later = (theirs.order - mine.order || theirs.time - mine.time) > 0;
  return { newer: adds === lacks ? later : adds, forked: adds && lacks };
}

function hasMore(one: Footing, other: Footing): boolean {
  const known = new Set(other.parcels);
  return one.parcels.some((id) => !known.has(id));
}
