// The table's moves, typed for this game, and the card of the character in hand.

import type { TableView } from "../../records/table";
import { type Card, DAMAGE_TYPES, type GmCommand, type Shown } from "../../records/wars";
import { capital } from "../../ui/words";
import { usePreview } from "../desk/command";
import { move as anyMove, roll } from "../table/moves";

export type Play = TableView<Shown>;

export const move = (command: GmCommand) => anyMove(command);
/** A move that follows the "In secret" switch. */
export const deal = (command: GmCommand) => roll(command);

/** The view holds the likeliest cards. Any other is asked of the engine. */
export function useCard(shown: Shown, character: string): Card | undefined {
  const held = shown.cards.find(({ id }) => id === character);
  const asked = usePreview<Card>(held ? null : { type: "inspect", character }).value;
  return held ?? (asked?.id === character ? asked : undefined);
}

export const SIDES = [
  ["party", "The party"],
  ["foe", "Foes"],
] as const;

export const DAMAGE_OPTIONS = DAMAGE_TYPES.map(
  (type) => [type, type === "spirit" ? "Spirit (SI)" : capital(type)] as const,
);
