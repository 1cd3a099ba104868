// What every player's screen is given, and how it plays a move.

import type { HeldSeat } from "../../../device/database";
import { preference } from "../../../device/preferences";
import { seatInUse } from "../../../device/seats";
import type { PocketCommand } from "../../../pocket/decide";
import { play } from "../../../pocket/play";
import type { Persona, Settings } from "../../../records/lives";

export interface Playing {
  persona: Persona;
  settings: Settings;
}

/** For a seat that holds several characters. */
export const chosenCharacter = preference("character", "");

export function holder(): string {
  return seatInUse.peek()?.holder ?? "";
}

/** `also` is saved in the same transaction as the move. */
export function move(persona: Persona, command: PocketCommand, also?: Partial<HeldSeat>) {
  const own = command.type === "void" ? command : { ...command, character: persona.id };
  return play(holder(), own, also);
}
