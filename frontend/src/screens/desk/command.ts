// A GM's commands, sent to the engine on this device.

import { signal } from "@preact/signals";
import type { Event } from "../../device/event";
import type { HeldSeat } from "../../device/schema";
import { seatInUse } from "../../device/seats";
import { engine } from "../../engine/engine";
import { useLoaded } from "../../ui/action";
import { runOrOverrule } from "./Objections";

/** The first event of the last command, for as long as undoing it is on offer. */
export const lastDone = signal<Event | null>(null);

export function heldNow(): HeldSeat {
  return seatInUse.peek() as HeldSeat;
}

export async function run<C extends { type: string }>(command: C): Promise<readonly Event[]> {
  const events = await runOrOverrule(heldNow().holder, command);
  // A new seat's invitation comes first, but cannot be undone.
  lastDone.value = events.find(({ type }) => type !== "seat.invited") ?? null;
  return events;
}

/** What a command would involve, worked out again when it, the game or `also` changes. */
export function usePreview<T>(command: object | null, also?: unknown) {
  const held = seatInUse.value as HeldSeat;
  // News by code or file may bring neither a higher order nor a tag.
  const events = held.view?.desk?.seats.reduce((sum, seat) => sum + seat.events, 0);
  return useLoaded(
    async () => (command ? engine.preview<T>(held.holder, command) : undefined),
    [JSON.stringify(command), held.order, held.tag, events, also],
  );
}
