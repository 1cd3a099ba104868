// A seat's events, for the length of one exchange. They are read once, and marked as sent only when
// the new view is up, which saves rewriting the seat for each page.

import type { Writing } from "../device/database";
import type { StoredEvent } from "../device/outbox";
import { eventsAfter, noteAnswers, parcelsOf } from "../device/outbox";
import { changeSeat } from "../device/seats";
import type { Answer, Parcel } from "../records/common";

/** All that a seat could offer. */
export interface Stock {
  readonly events: readonly StoredEvent[];
  readonly parcels: readonly Parcel[];
}

export class Ledger {
  private events: StoredEvent[] = [];
  readonly delivered = new Map<string, Answer>();

  constructor(readonly holder: string) {}

  /** Includes whatever has been stored since the last call. */
  async usable(): Promise<StoredEvent[]> {
    const added = await eventsAfter(this.holder, this.events.at(-1)?.position ?? 0);
    this.events = [...this.events, ...added];
    return usable(this.events);
  }

  async stock(): Promise<Stock> {
    const [events, parcels] = await Promise.all([this.usable(), parcelsOf(this.holder)]);
    return { events, parcels };
  }

  noteArrivals(answers: readonly Answer[]): void {
    for (const answer of answers.filter(arrived)) this.delivered.set(answer.id, answer);
  }

  /** A refusal is stored at once, since it changes what the view is made of. */
  async noteSetbacks(transaction: Writing, answers: readonly Answer[]): Promise<void> {
    const others = answers.filter((answer) => !arrived(answer));
    await noteAnswers(transaction, this.holder, others);
    if (others.length) this.events = [];
  }

  /** If the app is closed before this, those events are offered again, which does no harm. */
  async markDelivered(): Promise<void> {
    if (!this.delivered.size) return;
    await changeSeat(this.holder, async (_, transaction) => {
      await noteAnswers(transaction, this.holder, [...this.delivered.values()]);
      return {};
    });
  }
}

export function arrived({ status }: Answer): boolean {
  return status === "stored" || status === "held";
}

export function usable(events: StoredEvent[]): StoredEvent[] {
  return events.filter(({ status }) => status !== "refused").sort((a, b) => a.order - b.order);
}
