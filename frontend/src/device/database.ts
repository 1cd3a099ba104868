// The device's IndexedDB. Each seat's things are stored apart, under its `holder` id.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameTitle, Parcel, Seat, View } from "../records/common";
import { Refusal } from "./refusal";

export interface HeldSeat {
  readonly holder: string;
  readonly game: GameTitle;
  readonly seat: Seat;
  /** Plain hexadecimal: some iPhones cannot store a CryptoKey. */
  readonly secret: string;
  readonly device: string;
  /** The last count that this device wrote, and the highest order that it has seen. */
  readonly count: number;
  readonly order: number;
  /** What the screen shows, with this device's own events already in it. */
  readonly view: View | null;
  readonly tag: string | null;
  readonly syncedAt: number | null;
  readonly revoked: boolean;
  /** Set while the device is in someone else's hands. Its shape is up to the game's screens. */
  readonly handover: unknown;
  readonly pin: string | null;
}

export interface StoredEvent {
  readonly position?: number;
  readonly holder: string;
  readonly id: string;
  readonly line: string;
  readonly seat: string;
  readonly device: string;
  readonly count: number;
  readonly order: number;
  /** Sent events are kept too, so that a restored server can be refilled. */
  readonly status: "unsent" | "sent" | "refused";
  readonly reason: string;
}

export interface Note {
  readonly holder: string;
  readonly id: string;
  readonly time: number;
  readonly text: string;
}

interface Schema extends DBSchema {
  seats: { key: string; value: HeldSeat };
  events: {
    key: number;
    value: StoredEvent;
    indexes: { holder: string; id: [string, string]; status: [string, string] };
  };
  parcels: { key: string[]; value: Parcel & { holder: string }; indexes: { holder: string } };
  notes: { key: string; value: Note; indexes: { holder: string } };
}

const STORES = ["seats", "events", "parcels", "notes"] as const;
export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Safari may never answer a request to open. */
const PATIENCE = 15_000;

let connection: Promise<Database> | undefined;

export async function reading<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const used = connect();
  try {
    return await work(await used);
  } catch (first) {
    if (first instanceof Refusal) throw first;
    // iPhones lose the connection while the screen is locked. A new one usually works.
    letGo(used);
    return connect()
      .then(work)
      .catch((error) => Promise.reject(asRefusal(error)));
  }
}

/** Resolves only once all of `work` is on disk. `work` may await nothing but its transaction. */
export function writing<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  return reading(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const working = work(transaction).catch((error) => {
      // A throw between two requests would otherwise let the first of them commit alone.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result, done] = await Promise.allSettled([working, transaction.done]);
    if (result.status === "rejected") throw transaction.error ?? result.reason;
    if (done.status === "rejected") throw done.reason;
    return result.value;
  });
}

function connect(): Promise<Database> {
  connection ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("No answer", "UnknownError")), PATIENCE);
    open()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
  return connection;
}

/** Closing waits for the work in hand. Left open, it would block a newer release's upgrade. */
function letGo(used: Promise<Database> | undefined): void {
  used?.then((database) => database.close()).catch(() => {});
  if (connection === used) connection = undefined;
}

async function open(): Promise<Database> {
  return openDB<Schema>("kastone", 1, {
    upgrade(database) {
      database.createObjectStore("seats", { keyPath: "holder" });
      const events = database.createObjectStore("events", {
        keyPath: "position",
        autoIncrement: true,
      });
      events.createIndex("holder", "holder");
      events.createIndex("id", ["holder", "id"], { unique: true });
      events.createIndex("status", ["holder", "status"]);
      const parcels = database.createObjectStore("parcels", { keyPath: ["holder", "id"] });
      parcels.createIndex("holder", "holder");
      database.createObjectStore("notes", { keyPath: "id" }).createIndex("holder", "holder");
    },
    // A newer release in another tab is waiting to upgrade the database.
    blocking: (_ours, _theirs, { target }) => (target as IDBDatabase).close(),
  });
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.error(error);
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") {
    return new Refusal("This device's storage is full, so nothing was saved. Free some space.");
  }
  if (name === "UnknownError") {
    return new Refusal(
      "This device's storage has stopped answering, so nothing was saved. Close the app and open " +
        "it again. Do not delete it: what was saved before is still there.",
    );
  }
  if (name === "VersionError") {
    return new Refusal("A newer release has been used on this device. Reload the app.");
  }
  return new Refusal(
    "This browser is blocking storage, so nothing was saved. Leave private browsing or Lockdown " +
      "Mode, allow site data, and try again.",
  );
}
