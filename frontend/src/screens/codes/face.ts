// A GM playing an NPC. The device takes up the NPC's own seat, and the desk is locked and unlisted.

import type { HeldSeat } from "../../device/database";
import { derive, readInvitation } from "../../device/keys";
import { Refusal } from "../../device/refusal";
import {
  changeSeat,
  countUnsent,
  exclusively,
  heldSeat,
  heldSeats,
  hold,
  seatInUse,
  sitIn,
} from "../../device/seats";
import { exchange } from "../../link/exchange";
import { leaveFor } from "../../ui/route";
import { overlay } from "../shell/contact";

export interface FaceLock {
  /** The holder id of the NPC's seat. */
  readonly face: string;
}

/** Bring the NPC's seat onto this device, up to date. */
export async function prepareFace(desk: HeldSeat, invitation: string): Promise<FaceLock> {
  const secret = readInvitation(invitation);
  const { news } = await (await hostOf(desk)).answer(secret, { holdings: [] });
  if (!news) throw new Refusal("That invitation has been withdrawn. Renew it first.");
  const face = await hold(news.game, news.seat, secret);
  await swapNews(desk, face);
  return { face };
}

export async function wearFace({ face }: FaceLock): Promise<void> {
  await sitIn(face);
  leaveFor("/");
}

/** False if the seat in use is no face. With a wrong PIN, the desk opens at its lock. */
export async function leaveFace(pin: string): Promise<boolean> {
  const face = seatInUse.peek()?.holder;
  const desk = (await heldSeats()).find(
    ({ handover }) => face && (handover as FaceLock | null)?.face === face,
  );
  if (!face || !desk) return false;
  await swapNews(desk, face);
  if (derive("pin", pin) === desk.pin) await changeSeat(desk.holder, () => ({ handover: null }));
  await sitIn(desk.holder);
  leaveFor("/");
  return true;
}

async function swapNews(desk: HeldSeat, face: string): Promise<void> {
  const host = await hostOf(desk);
  await exclusively(`sync ${face}`, async () => {
    const held = await heldSeat(face);
    await exchange(
      held,
      await countUnsent(face),
      (offer) => host.answer(held.secret, offer),
      overlay,
    );
  });
}

async function hostOf(desk: HeldSeat) {
  return (await import("../../engine/host")).hostedBy(desk.holder);
}
