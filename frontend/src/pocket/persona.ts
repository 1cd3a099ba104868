// Reading one character's deeds. Mirrors webapp/engine/games/lives/persona.py.

import type { Deeds, Done, Persona } from "../records/lives";

/** How ids begin at the bag that belongs to no game. A game's own are hexadecimal. */
export const LONE = "lone";

export function isLone({ id }: Persona): boolean {
  return id.startsWith(LONE);
}

/** The standing deeds of one type, in replay order. */
export function did<T extends keyof Deeds>(persona: Persona, type: T): Done<T>[] {
  return persona.deeds.filter((done) => done.type === type && !done.void) as Done<T>[];
}

/** A name as it is compared. */
export function folded(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase().replaceAll("’", "'");
  return plain.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
