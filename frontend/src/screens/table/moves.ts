// Making a move at the table, with the questions that it may raise. `Prompts` asks them.

import { signal } from "@preact/signals";
import { preference } from "../../device/preferences";
import { seatInUse } from "../../device/seats";
import { Objection } from "../../engine/objection";
import type { Die } from "../../records/table";
import { heldNow } from "../desk/command";
import { runOrOverrule } from "../desk/Objections";

interface Command {
  readonly type: string;
}

/** What to ask of someone who throws real dice. */
export interface Handful {
  readonly title: string;
  readonly die: Die;
  readonly hint?: string;
  /** Set if the dice may be added up at the table: its label, and the command's field for it. */
  readonly total?: { readonly label: string; readonly field: string };
}

export const realDice = preference("real dice", false);
export const inSecret = signal(false);
export const typing = signal<{
  handful: Handful;
  send(typed: object): Promise<void>;
  cancel(): void;
} | null>(null);

export function isGm(): boolean {
  return seatInUse.value?.seat.role === "gm";
}

/** Resolves to the id of the move's first event, or to null if nothing was done. */
export async function move<C extends Command>(command: C): Promise<string | null> {
  try {
    const events = await runOrOverrule(heldNow().holder, command);
    return events.find(({ type }) => type !== "seat.invited")?.id ?? null;
  } catch (error) {
    if (error instanceof Objection) return null;
    throw error;
  }
}

/** A move that follows the "In secret" switch, and with a `handful`, the "Real dice" one. */
export function roll<C extends Command>(command: C, handful?: Handful): Promise<string | null> {
  const asked = inSecret.peek() && isGm() ? { secret: true, ...command } : command;
  if (!(handful && realDice.peek())) return move(asked);
  return new Promise((resolve) => {
    const finish = (done: string | null) => {
      typing.value = null;
      resolve(done);
    };
    typing.value = {
      handful,
      send: async (typed) => finish(await move({ ...asked, ...typed })),
      cancel: () => finish(null),
    };
  });
}
