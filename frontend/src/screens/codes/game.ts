// What a game adds to the scanner.

import type { ComponentChildren, ComponentType } from "preact";
import type { HeldSeat } from "../../device/schema";
import type { Seat } from "../../records/common";

/** Checks the rest of a plain code, throws a Refusal if it will not do, and returns what to show. */
export type Reader = (rest: readonly unknown[], held: HeldSeat) => ComponentChildren;

export interface GameCodes {
  /** By the kind that a plain code names first. */
  readonly readers: Record<string, Reader>;
  /** Further rows for the list of codes that this seat can show. */
  readonly Shows?: ComponentType<{ held: HeldSeat }>;
  /** Puts running timers right, if a meeting has just corrected the clock. */
  readonly mend?: (held: HeldSeat) => Promise<void>;
  /** Under a GM's answer to a player: what the game does once the phone has it. */
  readonly Met?: ComponentType<{ held: HeldSeat; seat: Seat }>;
}
