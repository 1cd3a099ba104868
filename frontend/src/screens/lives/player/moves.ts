// What every player's screen is given, and how it plays a move.

import { signal } from "@preact/signals";
import { preference } from "../../../device/preferences";
import type { HeldSeat } from "../../../device/schema";
import { seatInUse } from "../../../device/seats";
import type { PocketCommand } from "../../../pocket/decide";
import { isLone } from "../../../pocket/persona";
import { play } from "../../../pocket/play";
import type { Done, Persona, PlayerView, Settings, Side } from "../../../records/lives";

export interface Playing {
  persona: Persona;
  settings: Settings;
}

/** For a seat that holds several characters. */
export const chosenCharacter = preference("character", "");

/** Set by the scanner, for the bag that it opens. */
export const scannedOpponent = signal<Side | null>(null);

export function personaOf(held: HeldSeat): Persona | undefined {
  const characters = charactersOf(held);
  // A new part is the one that its player most likely wants.
  return characters.find(({ id }) => id === chosenCharacter.value) ?? characters.at(-1);
}

/** How this character's latest challenge ended, as this phone recorded it. */
export function lastOutcome(persona: Persona) {
  const ends = (done: Done) => done.type === "challenge.settled" || done.type === "loss.noted";
  return persona.deeds
    .filter(ends)
    .filter((done) => done.own && !done.void)
    .at(-1);
}

export function homeOf(persona: Persona): string {
  return isLone(persona) ? "/bag" : "/";
}

export function charactersOf(held: HeldSeat | null): readonly Persona[] {
  return (held?.view?.play as PlayerView | undefined)?.characters ?? [];
}

export function holder(): string {
  return seatInUse.peek()?.holder ?? "";
}

/** `also` is saved in the same transaction as the move. */
export async function move(persona: Persona, command: PocketCommand, also?: Partial<HeldSeat>) {
  const own = command.type === "void" ? command : { ...command, character: persona.id };
  if (isLone(persona)) return (await import("../../../pocket/lone")).playAlone(own);
  return play(holder(), own, also);
}
