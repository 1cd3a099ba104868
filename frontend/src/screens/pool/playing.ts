// What the pool game's screens share.

import { signal } from "@preact/signals";
import type { CharacterView, GmCommand, PoolView, Sheet } from "../../records/pool";
import { D6, type TableView } from "../../records/table";
import { counted } from "../../ui/words";
import { move as anyMove, type Handful, roll } from "../table/moves";

export type Play = TableView<PoolView>;

export interface Playing {
  play: Play;
}

export interface Holding extends Playing {
  who: CharacterView;
}

/** The character in hand. It stays the same from tab to tab. */
export const chosen = signal("");

export const move = (command: GmCommand) => anyMove(command);
/** A move that follows the "In secret" switch. */
export const deal = (command: GmCommand) => roll(command);

export function inHand(among: readonly CharacterView[]): CharacterView | undefined {
  return among.find(({ id }) => id === chosen.value) ?? among[0];
}

export function held({ shown }: Play, id: string | null): CharacterView | undefined {
  return shown.characters.find((one) => one.id === id);
}

export function partyFirst({ shown }: Play): CharacterView[] {
  return [...shown.characters].sort((a, b) => Number(a.npc) - Number(b.npc));
}

/** Those who might still roll. */
export function onStage(play: Play): CharacterView[] {
  return partyFirst(play).filter(({ npc, dead }) => !(npc && dead));
}

export function levelOf(sheet: Sheet, skill: string): number {
  const rated = [...sheet.skills, ...sheet.domains, ...sheet.arts];
  return rated.find(({ name }) => name === skill)?.level ?? 0;
}

export function healthOf({ vitals, sheet }: CharacterView): string {
  return `Health ${vitals.health} of ${sheet.resources.health}`;
}

export function successes(count: number): string {
  return count ? counted(count, "success", "successes") : "No successes";
}

export function dice(count: number): string {
  return counted(count, "die", "dice");
}

export function handful(pool: number, difficulty: number): Handful {
  return {
    title: `Throw ${dice(pool)} at difficulty ${difficulty}`,
    die: D6,
    hint: "Enter each die, and then the bonus dice that the sixes gave.",
    total: { label: "Successes", field: "successes" },
  };
}
