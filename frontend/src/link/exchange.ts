// A device's side of the exchange. See docs/protocol.md.

import { gameTime } from "../device/clock";
import type { HeldSeat, StoredEvent } from "../device/database";
import { type Event, read, sizeOf } from "../device/event";
import { eventsOf, keep, noteAnswers, parcelsOf } from "../device/outbox";
import { changeSeat, exclusively, heldSeat } from "../device/seats";
import { type News, type Offer, PAGE_BYTES, PAGE_EVENTS, type View } from "../records/common";
import { holdingsOf, lacking } from "./holdings";
import { type Carrier, UnknownKey } from "./http";

/** Lays a player's own events over a view that does not include them. */
export type Overlay = (view: View, events: readonly Event[]) => View | Promise<View>;

/** Send what the other side lacks, then take what it has. Resolves once the two agree. */
export async function exchange(held: HeldSeat, unsent: number, carry: Carrier, overlay: Overlay) {
  // A quick question first, so that a server that hangs is soon known for one.
  const tag = await askForTag(held, carry);
  if (tag !== null && tag === held.tag && unsent === 0) {
    return changeSeat(held.holder, () => ({ syncedAt: gameTime() }));
  }

  const offered = new Set<string>(); // Each thing is offered once, whatever its answer.
  let news: News | null = null;
  let offer = await nextOffer(held.holder, news, offered);
  for (;;) {
    const reply = await carry(offer);
    news = reply.news;
    await changeSeat(held.holder, async (current, transaction) => {
      await noteAnswers(transaction, held.holder, reply.answers);
      for (const parcel of reply.news?.parcels ?? []) {
        await transaction.objectStore("parcels").put({ ...parcel, holder: held.holder });
      }
      const arrived = (reply.news?.events ?? []).map(read);
      return { ...(await keep(transaction, current, arrived, "sent")), revoked: !reply.news };
    });
    offer = await nextOffer(held.holder, news, offered);
    if (!(offer.after || offer.events.length || offer.parcels.length)) {
      return news ? accept(held.holder, news, reply.tag, overlay) : undefined;
    }
  }
}

async function askForTag(held: HeldSeat, carry: Carrier): Promise<string | null> {
  try {
    return (await carry({})).tag;
  } catch (error) {
    if (!(error instanceof UnknownKey) || held.seat.role !== "gm") throw error;
    // The game was made offline, or the server has lost it. Its GMs' invitations introduce it.
    const introductions = (await eventsOf(held.holder)).filter(({ line }) => {
      const { type, data } = read(line);
      return type === "game.created" || (type === "seat.invited" && data.role === "gm");
    });
    return (await carry({ events: introductions.map(({ line }) => line) })).tag;
  }
}

async function nextOffer(holder: string, news: News | null, offered: Set<string>): Promise<Offer> {
  const events = usable(await eventsOf(holder));
  const parcels = await parcelsOf(holder);
  // An event may still be marked unsent although it arrived, if its answer was lost on the way.
  const missed = new Set(news ? lacking(events, news.holdings) : []);
  const wanted = new Set(news?.wanted);

  let [room, places] = [PAGE_BYTES as number, PAGE_EVENTS as number];
  const fits = (id: string, text: string) => {
    if (offered.has(id)) return false;
    [room, places] = [room - sizeOf(text), places - 1];
    return room >= 0 && places >= 0 && Boolean(offered.add(id));
  };
  return {
    events: events
      .filter(
        (event) => (event.status === "unsent" || missed.has(event)) && fits(event.id, event.line),
      )
      .map(({ line }) => line),
    parcels: parcels.filter(({ id, sealed }) => wanted.has(id) && fits(id, sealed)),
    holdings: holdingsOf(events),
    carrying: parcels.map(({ id }) => id),
    after: news?.more ?? null,
  };
}

export async function accept(holder: string, news: News, tag: string | null, overlay: Overlay) {
  // The lock keeps out a draw between reading the events and saving the view that they go into.
  await exclusively(holder, async () => {
    const { view } = await heldSeat(holder);
    const ahead = news.view ? lacking(usable(await eventsOf(holder)), news.holdings) : [];
    const shown = news.view
      ? await overlay(
          news.view,
          ahead.map(({ line }) => read(line)),
        )
      : view;
    await changeSeat(holder, ({ order }) => ({
      view: shown,
      tag,
      order: Math.max(order, news.order),
      syncedAt: gameTime(),
    }));
  });
}

export function usable(events: StoredEvent[]): StoredEvent[] {
  return events.filter(({ status }) => status !== "refused").sort((a, b) => a.order - b.order);
}
