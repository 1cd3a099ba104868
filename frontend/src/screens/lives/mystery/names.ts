// Looking up what the mystery's records refer to.

import { type Clue, type GmView, KA_VISION } from "../../../records/lives";

export function placeOf({ mystery }: GmView, { place }: Clue): string {
  return mystery.places.find(({ id }) => id === place)?.place.name ?? "";
}

export function clueNames({ mystery }: GmView, ids: readonly string[]): string {
  const named = mystery.clues.filter(({ id }) => ids.includes(id));
  return named.map(({ clue }) => clue.name).join(", ");
}

/** All that the cast could bring to a clue, for a GM to choose from. */
export function abilities({ cast }: GmView): string[] {
  const spells = cast.flatMap(({ sheet }) => sheet.lives.flatMap((life) => life.spells));
  const magic = spells.flatMap(({ name, discipline }) => [name, discipline]);
  const all = [...cast.flatMap(({ skills }) => skills).sort(), KA_VISION, ...magic.sort()];
  return [...new Set(all)].filter(Boolean);
}
