// A GM's device as the server: the same exchange, answered by the engine in its worker.

import { read } from "../device/event";
import { keep, writes } from "../device/outbox";
import { changeSeat } from "../device/seats";
import type { Answer, Offer, Parcel, Reply } from "../records/common";
import { engine } from "./engine";

export function hostedBy(holder: string) {
  /** Store what is admitted. It stays unsent, since the home server has yet to hear of it. */
  async function take(offer: Partial<Offer>): Promise<readonly Answer[]> {
    const taken = await engine.ask<{ answers: Answer[]; lines: string[] }>(holder, "take", {
      offer,
    });
    if (taken.lines.length) {
      await changeSeat(holder, (held, transaction) =>
        keep(transaction, held, taken.lines.map(read), "unsent"),
      );
      await engine.refresh(holder);
      writes.value++;
    }
    return taken.answers;
  }

  return {
    take,
    secretOf: (key: string) => engine.ask<string | null>(holder, "secret_of", { key }),
    introduce: (secret: string) => engine.ask<Parcel[]>(holder, "introduce", { secret }),
    async answer(secret: string, offer: Partial<Offer>): Promise<Reply> {
      const answers = await take(offer);
      return { ...(await engine.ask<Reply>(holder, "reply", { secret, offer })), answers };
    },
  };
}
