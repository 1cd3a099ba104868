// A player's view as a host last gave it, without this device's later moves. The next host is told
// its outline, and sends only what differs. It may be lost or old: a reply is then longer.

import type { Offer, Span, View } from "../records/common";
import { reading, type Writing } from "./database";
import type { HeldSeat } from "./schema";

export interface Basis {
  /** The key that it was given to. A new key begins again, since it needs a new introduction. */
  readonly secret: string;
  readonly view: View;
  readonly outline: string;
  /** The parcels that a host cannot tell from a sum, and so must be named. */
  readonly spare: readonly string[];
  /** The latest parcels that came by code since the last sync, which another host may lack. */
  readonly afield: readonly string[];
}

/** What an offer said of all that the seat held, and what is needed to read the reply. */
export interface Summary {
  readonly said: Pick<Offer, "holdings" | "carrying" | "summed" | "outline">;
  readonly view: View | null;
  /** Named or not. */
  readonly parcels: readonly string[];
  /** The spans that were summed. */
  readonly unnamed: readonly Span[];
}

export async function basisOf({ holder, secret }: HeldSeat): Promise<Basis | null> {
  const row = await reading((database) => database.get("views", rowOf(holder)));
  const basis: Basis | null = JSON.parse(row?.json ?? "null");
  return basis?.secret === secret ? basis : null;
}

export async function keepBasis(transaction: Writing, holder: string, basis: Basis | null) {
  const views = transaction.objectStore("views");
  if (basis) await views.put({ holder: rowOf(holder), json: JSON.stringify(basis) });
  else await views.delete(rowOf(holder));
}

function rowOf(holder: string): string {
  return `${holder}/basis`;
}
