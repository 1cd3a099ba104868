// The way to the home server.

import { learnTime } from "../device/clock";
import { invitationCode } from "../device/keys";
import { Refusal } from "../device/refusal";
import type { Offer, Reply } from "../records/common";

/** One turn of an exchange, over whatever carries it. */
export type Carrier = (offer: Partial<Offer>) => Promise<Reply>;

/** No answer, a slow one, a proxy's error or a café's sign-in page: all just "offline". */
export class Offline extends Refusal {
  constructor() {
    super("The server cannot be reached.");
  }
}

export class UnknownKey extends Refusal {}

const POLL_PATIENCE = 6_000;
const PAGE_PATIENCE = 30_000;

export function overHttp(secret: string): Carrier {
  return async (offer) => {
    const sent = Date.now();
    const { status, body } = await post(secret, offer);
    if (status === 200 && typeof body?.time === "number" && Array.isArray(body.answers)) {
      learnTime(body.time, sent, Date.now());
      return body as Reply;
    }
    const message = body?.error?.message;
    if (typeof message !== "string") throw new Offline();
    throw status === 401 ? new UnknownKey(message) : new Refusal(message);
  };
}

async function post(secret: string, offer: Partial<Offer>) {
  try {
    const response = await fetch("api/exchange", {
      method: "POST",
      headers: {
        Authorization: `Bearer ${invitationCode(secret)}`,
        "Content-Type": "application/json",
      },
      body: JSON.stringify(offer),
      signal: AbortSignal.timeout(offer.holdings ? PAGE_PATIENCE : POLL_PATIENCE),
    });
    return { status: response.status, body: await response.json() };
  } catch {
    throw new Offline();
  }
}
