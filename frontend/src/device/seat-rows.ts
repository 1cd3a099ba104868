// A seat to and from its two rows. Its view is large, and most reads and writes leave it as it was,
// so it is also kept in memory. The seat's `edition` shows whether that copy is still the stored one.

import type { View } from "../records/common";
import { token } from "./chance";
import type { Reading, Writing } from "./database";
import type { HeldSeat } from "./schema";

const views = new Map<string, { edition: string; view: View | null }>();

export async function readSeat(
  transaction: Reading | Writing,
  holder: string,
): Promise<HeldSeat | undefined> {
  const stored = () => transaction.objectStore("views").get(holder);
  const known = views.get(holder);
  const [row, first] = await Promise.all([
    transaction.objectStore("seats").get(holder),
    known ? undefined : stored(),
  ]);
  if (!row) return undefined;
  if (known?.edition === row.edition) return { ...row, view: known.view };
  const view = JSON.parse((first ?? (await stored()))?.json ?? "null");
  views.set(holder, { edition: row.edition, view });
  return { ...row, view };
}

/** `before` is the seat as this transaction read it. Returns the seat as it is now stored. */
export async function writeSeat(
  transaction: Writing,
  { view, ...rest }: HeldSeat,
  before: HeldSeat | undefined,
): Promise<HeldSeat> {
  const { holder } = rest;
  const same = before?.view === view;
  const row = { ...rest, edition: same ? before.edition : token(8) };
  views.set(holder, { edition: row.edition, view });
  await Promise.all([
    same || transaction.objectStore("views").put({ holder, json: JSON.stringify(view) }),
    transaction.objectStore("seats").put(row),
  ]);
  return { ...row, view };
}
