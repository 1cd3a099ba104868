// The table's moves, typed for this game, and the card of the character in hand.

import type { TableView } from "../../records/table";
import type { Card, GmCommand, Shown } from "../../records/wars";
import { usePreview } from "../desk/command";
import { move } from "../table/moves";

export type Play = TableView<Shown>;

export const send = (command: GmCommand) => move(command);

/** The view holds the likeliest cards. Any other is asked of the engine. */
export function useCard(shown: Shown, character: string): Card | undefined {
  const held = shown.cards.find(({ id }) => id === character);
  const asked = usePreview<Card>(held ? null : { type: "inspect", character }).value;
  return held ?? (asked?.id === character ? asked : undefined);
}

export function orNull(number: number | null): number | null {
  return Number.isNaN(number) ? null : number;
}

export function minus(number: number): string {
  return String(number).replace("-", "−");
}

/** Without the fields that were left blank. */
export function filled(numbers: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(numbers).filter(([, one]) => !Number.isNaN(one)));
}

export const SIDES = [
  ["party", "The party"],
  ["foe", "Foes"],
] as const;
