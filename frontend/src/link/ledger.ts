// A seat's events, for the length of one exchange. They are read once, and marked as sent only when
// the new view is up, which saves rewriting the seat for each page.

import type { Writing } from "../device/database";
import type { StoredEvent } from "../device/outbox";
import { eventsAfter, markSent, noteAnswers, parcelsOf } from "../device/outbox";
import { changeSeat } from "../device/seats";
import type { Answer, Parcel } from "../records/common";

/** All that a seat could offer. */
export interface Stock {
  readonly events: readonly StoredEvent[];
  readonly parcels: readonly Parcel[];
}

export class Ledger {
  private events: StoredEvent[] = [];
  readonly delivered = new Set<string>();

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
    for (const { id } of answers.filter(arrived)) this.delivered.add(id);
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
    const events = (await this.usable()).filter(({ id }) => this.delivered.has(id));
    await changeSeat(this.holder, async (_, transaction) => {
      await markSent(transaction, this.holder, events);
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
