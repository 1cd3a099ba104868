// A seat's events on this device. Nothing here is deleted but with the whole seat.

import { signal } from "@preact/signals";
import type { Answer, Parcel } from "../records/common";
import { type HeldSeat, reading, type StoredEvent, type Writing } from "./database";
import type { Event } from "./event";

/** Goes up whenever this tab writes events of its own. */
export const writes = signal(0);

/** Store events that are not here yet. Returns the seat's counters, moved past them. */
export async function keep(
  transaction: Writing,
  held: HeldSeat,
  events: readonly Event[],
  status: "unsent" | "sent",
): Promise<Pick<HeldSeat, "count" | "order">> {
  const store = transaction.objectStore("events");
  const { holder } = held;
  const own = events.filter(({ seat, device }) => seat === held.seat.id && device === held.device);
  // What this device has only just written needs no looking for, which saves a draw one trip.
  const fresh = new Set(own.filter(({ count }) => count > held.count).map(({ id }) => id));
  await Promise.all(
    events.map(async ({ id, line, seat, device, count, order }) => {
      if (fresh.has(id) || (await store.index("id").getKey([holder, id])) === undefined) {
        await store.add({ holder, id, line, seat, device, count, order, status, reason: "" });
      }
    }),
  );
  return {
    count: own.reduce((most, { count }) => Math.max(most, count), held.count),
    order: events.reduce((most, { order }) => Math.max(most, order), held.order),
  };
}

/** An event leaves the outbox only on an answer that names it. */
export async function noteAnswers(
  transaction: Writing,
  holder: string,
  answers: readonly Answer[],
): Promise<void> {
  const store = transaction.objectStore("events");
  const statuses = { stored: "sent", held: "sent", later: "unsent", refused: "refused" } as const;
  await Promise.all(
    answers.map(async ({ id, status, reason }) => {
      const event = await store.index("id").get([holder, id]);
      if (event) await store.put({ ...event, status: statuses[status] ?? "unsent", reason });
    }),
  );
}

/** The same for events that have arrived and are already in hand, which saves reading each. */
export async function markSent(transaction: Writing, events: readonly StoredEvent[]) {
  const store = transaction.objectStore("events");
  await Promise.all(events.map((event) => store.put({ ...event, status: "sent", reason: "" })));
}

export async function hasUnsent(holder: string): Promise<boolean> {
  const first = await reading((database) =>
    database.getKeyFromIndex("events", "status", [holder, "unsent"]),
  );
  return first !== undefined;
}

export function eventsOf(holder: string): Promise<StoredEvent[]> {
  return reading((database) => database.getAllFromIndex("events", "holder", holder));
}

export async function parcelsOf(holder: string): Promise<Parcel[]> {
  const stored = await reading((database) => database.getAllFromIndex("parcels", "holder", holder));
  return stored.map(({ id, sealed }) => ({ id, sealed }));
}

export async function eventsAfter(holder: string, position: number): Promise<StoredEvent[]> {
  if (position === 0) return eventsOf(holder);
  const later = IDBKeyRange.lowerBound(position, true);
  const events = await reading((database) => database.getAll("events", later));
  return events.filter((event) => event.holder === holder);
}

/** Why events were refused or put off, each reason with its count. */
export async function complaints(holder: string): Promise<Map<string, number>> {
  const reasons = new Map<string, number>();
  for (const { status, reason } of await eventsOf(holder)) {
    if (status !== "sent" && reason) reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  }
  return reasons;
}
