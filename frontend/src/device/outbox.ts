// A seat's events on this device. Nothing here is deleted but with the whole seat.

import { signal } from "@preact/signals";
import type { Answer, Parcel } from "../records/common";
import { type Bundle, bundled, from, type Kept, unbundled } from "./bundles";
import { reading, type Writing } from "./database";
import type { HeldSeat } from "./schema";
import { type Mark, marksIn, tallied, unsentIn } from "./tally";

export interface StoredEvent extends Kept, Mark {
  readonly position: number;
}

const STATUSES = { stored: "sent", held: "sent", later: "unsent", refused: "refused" } as const;

/** Goes up whenever this tab writes events of its own. */
export const writes = signal(0);

/** Store events that are not here yet. Returns the seat's counters, moved past them. */
export async function keep(
  transaction: Writing,
  held: HeldSeat,
  events: readonly Kept[],
  status: "unsent" | "sent",
): Promise<Pick<HeldSeat, "count" | "order">> {
  if (events.length) await append(transaction, held.holder, events, { status, reason: "" });
  const own = events.filter(({ seat, device }) => seat === held.seat.id && device === held.device);
  return {
    count: own.reduce((most, { count }) => Math.max(most, count), held.count),
    order: events.reduce((most, { order }) => Math.max(most, order), held.order),
  };
}

async function append(transaction: Writing, holder: string, events: readonly Kept[], mark: Mark) {
  const bundles = transaction.objectStore("bundles");
  const tallies = transaction.objectStore("tallies");
  const earliest = events.reduce((least, { order }) => Math.min(least, order), Infinity);
  const [likely, tail, tally] = await Promise.all([
    bundles.index("order").getAll(from(holder, earliest)),
    bundles.openCursor(from(holder), "prev"),
    tallies.get(holder),
  ]);
  const known = new Set(likely.flatMap(unbundled).map(({ id }) => id));
  const fresh = events.filter(({ id }) => !known.has(id) && known.add(id));
  if (!fresh.length) return;
  const marks = fresh.map(() => mark);
  await Promise.all([
    tail?.delete(),
    ...bundled(holder, fresh, tail?.value).map((bundle) => bundles.add(bundle)),
    tallies.put(tallied(holder, marks, tally)),
  ]);
}

/**
 * An event leaves the outbox only on an answer that names it.
 * `read` is as many of the seat's first events as the caller has, which need not be read again.
 */
export async function noteAnswers(
  transaction: Writing,
  holder: string,
  answers: readonly Answer[],
  read: readonly Kept[] = [],
): Promise<void> {
  if (!answers.length) return;
  const byId = new Map(answers.map((answer) => [answer.id, answer]));
  const tallies = transaction.objectStore("tallies");
  const [bundles, tally] = await Promise.all([
    transaction.objectStore("bundles").getAll(from(holder, read.length + 1)),
    tallies.get(holder),
  ]);
  const events = read.concat(eventsIn(bundles, read.length));
  const marks = marksIn(tally).map((mark, index) => {
    const answer = byId.get(events[index]?.id ?? "");
    return answer ? { status: STATUSES[answer.status] ?? "unsent", reason: answer.reason } : mark;
  });
  await tallies.put(tallied(holder, marks));
}

export async function hasUnsent(holder: string): Promise<boolean> {
  return unsentIn(await reading((database) => database.get("tallies", holder))) > 0;
}

export async function countOf(holder: string): Promise<number> {
  const tally = await reading((database) => database.get("tallies", holder));
  return (tally?.runs ?? []).reduce((sum, { length }) => sum + length, 0);
}

export function eventsOf(holder: string): Promise<StoredEvent[]> {
  return eventsAfter(holder, 0);
}

export async function eventsAfter(holder: string, after: number): Promise<StoredEvent[]> {
  const [bundles, tally] = await reading((database) => {
    const transaction = database.transaction(["bundles", "tallies"]);
    return Promise.all([
      transaction.objectStore("bundles").getAll(from(holder, after + 1)),
      transaction.objectStore("tallies").get(holder),
    ]);
  });
  const marks = marksIn(tally, after);
  return eventsIn(bundles, after).map((event, index) => {
    const { status = "unsent", reason = "" } = marks[index] ?? {};
    return Object.assign(event, { status, reason });
  });
}

function eventsIn(bundles: readonly Bundle[], after: number) {
  return bundles.flatMap(unbundled).filter(({ position }) => position > after);
}

export async function parcelsOf(holder: string): Promise<Parcel[]> {
  const stored = await reading((database) => database.getAllFromIndex("parcels", "holder", holder));
  return stored.map(({ id, sealed }) => ({ id, sealed }));
}

/** Why events were refused or put off, each reason with its count. */
export async function complaints(holder: string): Promise<Map<string, number>> {
  const reasons = new Map<string, number>();
  const tally = await reading((database) => database.get("tallies", holder));
  for (const { status, reason, length } of tally?.runs ?? []) {
    if (status !== "sent" && reason) reasons.set(reason, (reasons.get(reason) ?? 0) + length);
  }
  return reasons;
}
