// A seat's events, for the length of one exchange. They are read once, and marked as sent only when
// the new view is up, which saves rewriting the seat for each page.

import type { Writing } from "../device/database";
import type { StoredEvent } from "../device/outbox";
import { eventsAfter, noteAnswers, parcelsOf } from "../device/outbox";
import { changeSeat } from "../device/seats";
import type { Answer, Parcel, Span } from "../records/common";
import { holdingsOf, lacking, within } from "./holdings";

/** All that a seat could offer. */
export interface Stock {
  readonly events: readonly StoredEvent[];
  readonly holdings: readonly Span[];
  readonly parcels: readonly Parcel[];
}

export class Ledger {
  private events: StoredEvent[] = [];
  private summary: Omit<Stock, "parcels"> | null = null;
  readonly delivered = new Map<string, Answer>();

  constructor(readonly holder: string) {}

  /** Includes whatever has been stored since the last call. */
  async stock(): Promise<Stock> {
    const [added, parcels] = await Promise.all([
      eventsAfter(this.holder, this.events.at(-1)?.position ?? 0),
      parcelsOf(this.holder),
    ]);
    if (added.length || !this.summary) {
      this.events = this.events.concat(added);
      const events = usable(this.events);
      this.summary = { events, holdings: holdingsOf(events) };
    }
    return { ...this.summary, parcels };
  }

  noteArrivals(answers: readonly Answer[]): void {
    for (const answer of answers.filter(arrived)) this.delivered.set(answer.id, answer);
  }

  /** A refusal is stored at once, since it changes what the view is made of. */
  async noteSetbacks(transaction: Writing, answers: readonly Answer[]): Promise<void> {
    const others = answers.filter((answer) => !arrived(answer));
    await noteAnswers(transaction, this.holder, others);
    if (others.length) [this.events, this.summary] = [[], null];
  }

  /** If the app is closed before this, those events are offered again, which does no harm. */
  async markDelivered(): Promise<void> {
    if (!this.delivered.size) return;
    await changeSeat(this.holder, async (_, transaction) => {
      await noteAnswers(transaction, this.holder, [...this.delivered.values()], this.events);
      return {};
    });
  }
}

/** The events of a stock that the holder of `theirs` may lack. */
export function aheadOf(theirs: readonly Span[], { events, holdings }: Stock): StoredEvent[] {
  return within(holdings, theirs) ? [] : lacking(events, theirs);
}

export function arrived({ status }: Answer): boolean {
  return status === "stored" || status === "held";
}

export function usable(events: StoredEvent[]): StoredEvent[] {
  return events.filter(({ status }) => status !== "refused").sort((a, b) => a.order - b.order);
}
