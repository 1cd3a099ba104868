// The seats that this device holds, and the one that this tab shows.

import { batch, signal } from "@preact/signals";
import type { GameTitle, Seat } from "../records/common";
import { token } from "./chance";
import { type HeldSeat, reading, type Writing, writing } from "./database";
import { recall, remember } from "./preferences";
import { Refusal } from "./refusal";

export type Change = (
  held: HeldSeat,
  transaction: Writing,
) => Partial<HeldSeat> | Promise<Partial<HeldSeat>>;

export const seatInUse = signal<HeldSeat | null>(null);
export const unsentCount = signal(0);

const otherTabs = new BroadcastChannel("kastone");
otherTabs.onmessage = ({ data }) => {
  if (data === seatInUse.peek()?.holder) refresh(data).catch(console.error);
};

export function heldSeats(): Promise<HeldSeat[]> {
  return reading((database) => database.getAll("seats"));
}

export async function heldSeat(holder: string): Promise<HeldSeat> {
  return present(await reading((database) => database.get("seats", holder)));
}

export function countUnsent(holder: string): Promise<number> {
  return reading((database) => database.countFromIndex("events", "status", [holder, "unsent"]));
}

/** Open the seat that this tab last showed, or else the one that the device last used. */
export async function resume(): Promise<void> {
  const last = recall("seat", recall("seat", ""), () => sessionStorage);
  const held = await reading(
    async (db) => (await db.get("seats", last)) ?? (await db.getAll("seats"))[0],
  );
  if (held) await show(held);
}

export async function sitIn(holder: string): Promise<void> {
  await show(await heldSeat(holder));
}

export function holderOf(game: GameTitle, seat: Seat): string {
  return `${game.id}/${seat.id}`;
}

/** Take up a seat. A new key for a seat that is already here keeps all that the seat has stored. */
export async function hold(
  game: GameTitle,
  seat: Seat,
  secret: string,
  device = token(8),
  also: Change = () => ({}),
) {
  const holder = holderOf(game, seat);
  const blank = {
    device,
    count: 0,
    order: 0,
    view: null,
    syncedAt: null,
    handover: null,
    pin: null,
  };
  await writing(async (transaction) => {
    const seats = transaction.objectStore("seats");
    const known = (await seats.get(holder)) ?? blank;
    const held = { ...known, holder, game, seat, secret, tag: null, revoked: false };
    await seats.put({ ...held, ...(await also(held, transaction)) });
  });
  // Some phones accept a write and then read back nothing.
  return (await heldSeat(holder)).holder;
}

/** Delete a seat, and all that it has stored, from this device. */
export function giveUp(holder: string): Promise<void> {
  return writing(async (transaction) => {
    for (const name of ["events", "parcels", "notes"] as const) {
      const store = transaction.objectStore(name);
      await Promise.all(
        (await store.index("holder").getAllKeys(holder)).map((k) => store.delete(k)),
      );
    }
    await transaction.objectStore("seats").delete(holder);
  });
}

/** Change a seat, and whatever else `work` writes, in one transaction; then tell the screens. */
export async function changeSeat(holder: string, work: Change): Promise<void> {
  const [held, unsent] = await writing(async (transaction) => {
    const seats = transaction.objectStore("seats");
    const before = present(await seats.get(holder));
    const after = { ...before, ...(await work(before, transaction)) };
    await seats.put(after);
    const outbox = transaction.objectStore("events").index("status");
    return [after, await outbox.count([holder, "unsent"])] as const;
  });
  if (holder === seatInUse.peek()?.holder) publish(held, unsent);
  otherTabs.postMessage(holder);
}

/** One at a time, across all tabs. */
export async function exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
  return await navigator.locks.request(`kastone ${name}`, work);
}

async function show(held: HeldSeat): Promise<void> {
  publish(held, await countUnsent(held.holder));
  remember("seat", held.holder);
  remember("seat", held.holder, () => sessionStorage);
}

async function refresh(holder: string): Promise<void> {
  const [held, unsent] = await Promise.all([heldSeat(holder), countUnsent(holder)]);
  if (holder === seatInUse.peek()?.holder) publish(held, unsent);
}

function publish(held: HeldSeat, unsent: number): void {
  batch(() => {
    seatInUse.value = held;
    unsentCount.value = unsent;
  });
}

function present(held: HeldSeat | undefined): HeldSeat {
  if (held) return held;
  throw new Refusal("This device has lost its copy of the seat. Open your invitation again.");
}
