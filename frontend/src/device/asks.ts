// The codes that a seat has lately shown to a GM. An answer may come back as a file, hours later, and
// leaves out whatever the phone had when it asked. So each is kept with the view that it outlined.

import type { Summary } from "./basis";
import { reading, type Writing } from "./database";

export interface Asked extends Summary {
  readonly id: string;
  /** A hash of all that it said but the time. */
  readonly content: string;
  /** The ids of the events and parcels in it. */
  readonly offered: readonly string[];
  /** How many events the seat held, and the time of the news that its view was made from. */
  readonly events: number;
  readonly heard: number | null;
  /** The answers to it that have been read. */
  readonly answers: readonly string[];
}

const KEPT = 10;

export async function asksOf(holder: string): Promise<Asked[]> {
  return parsed(await reading((database) => database.get("views", rowOf(holder))));
}

/** Makes it the latest. */
export async function keepAsk(transaction: Writing, holder: string, asked: Asked): Promise<void> {
  const views = transaction.objectStore("views");
  const others = parsed(await views.get(rowOf(holder))).filter(({ id }) => id !== asked.id);
  await views.put({ holder: rowOf(holder), json: JSON.stringify([...others, asked].slice(-KEPT)) });
}

export function forgetAsks(transaction: Writing, holder: string): Promise<void> {
  return transaction.objectStore("views").delete(rowOf(holder));
}

function rowOf(holder: string): string {
  return `${holder}/asks`;
}

function parsed(row: { json: string } | undefined): Asked[] {
  const asks: Asked[] = JSON.parse(row?.json ?? "[]");
  return asks.filter(({ said }) => said); // An answer to one with no outline could not be read.
}
