// The event by which a device tells the GMs whether it is ready. Every game has it.

import { type DeviceChecked, VERSION } from "../records/common";
import { gameTime } from "./clock";
import { sign } from "./event";
import { keyId } from "./keys";
import { keep, writes } from "./outbox";
import { changeSeat, exclusively, heldSeat } from "./seats";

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
