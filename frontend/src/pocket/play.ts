// Playing a move on this device: decide, sign, commit, and only then show.

import { below } from "../device/chance";
import { gameTime, tick } from "../device/clock";
import type { HeldSeat } from "../device/database";
import type { Event } from "../device/event";
import { keep, writes } from "../device/outbox";
import { Refusal } from "../device/refusal";
import { changeSeat, exclusively, heldSeat } from "../device/seats";
import type { View } from "../records/common";
import type { PlayerView } from "../records/lives";
import { apply } from "./apply";
import { decide, type PocketCommand } from "./decide";
import { Turn } from "./turn";

export function overlay(view: View, events: readonly Event[]): View {
  return { ...view, play: events.reduce(apply, view.play as PlayerView) };
}

/** `also` is saved in the same transaction as the move's events. */
export async function play(holder: string, command: PocketCommand, also: Partial<HeldSeat> = {}) {
  const onClue = command.type === "open_clue" || command.type === "try_skill";
  const clues = onClue ? await import("./clues") : null;
  await exclusively(holder, async () => {
    const held = await heldSeat(holder);
    if (!held.view) throw new Refusal("Your character has not reached this device yet.");
    const turn = new Turn({ ...held, game: held.game.id, seat: held.seat.id }, gameTime(), below);
    decide(held.view.play as PlayerView, command, turn, clues);
    // Decided outside the transaction, so that retrying a failed write cannot draw again.
    const view = overlay(held.view, turn.events);
    await changeSeat(holder, async (current, transaction) => ({
      ...(await keep(transaction, current, turn.events, "unsent")),
      ...also,
      view,
    }));
  });
  tick();
  writes.value++;
}
