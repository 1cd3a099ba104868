// The event by which a device tells the GMs whether it is ready. Every game has it.

import { type DeviceChecked, type SeatRow, VERSION } from "../records/common";
import { gameTime } from "./clock";
import { read, sign } from "./event";
import { keyId, readInvitation } from "./keys";
import { eventsOf, keep, writes } from "./outbox";
import { changeSeat, exclusively, heldSeat } from "./seats";

export interface Check extends DeviceChecked {
  readonly time: number;
}

const TYPE = "device.checked";

export async function reportCheck(holder: string, found: DeviceChecked): Promise<void> {
  await exclusively(holder, async () => {
    const { game, seat, secret, device, count, order } = await heldSeat(holder);
    const author = { version: VERSION, game: game.id, seat: seat.id, key: keyId(secret), device };
    const place = { count: count + 1, order: order + 1, time: gameTime() };
    const event = sign(
      { ...author, ...place, type: TYPE, because: [], data: { ...found } },
      secret,
    );
    await changeSeat(holder, (held, transaction) => keep(transaction, held, [event], "unsent"));
  });
  writes.value++;
}

/** Each seat's latest check. One made under a withdrawn invitation says nothing of the new one. */
export async function checksBySeat(holder: string, seats: readonly SeatRow[]) {
  const keys = new Set(seats.map(({ invitation: code }) => code && keyId(readInvitation(code))));
  const stored = (await eventsOf(holder)).filter(({ line }) => line.includes(`"${TYPE}"`));
  const checks = new Map<string, Check>();
  for (const { line } of stored.sort((a, b) => a.order - b.order)) {
    const { type, key, seat, time, data } = read(line);
    const { faults, cautions } = data;
    if (type === TYPE && keys.has(key) && Array.isArray(faults) && Array.isArray(cautions)) {
      checks.set(seat, { faults, cautions, time });
    }
  }
  return checks;
}
