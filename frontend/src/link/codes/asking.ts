// The side of a meeting that a phone takes with the server: it shows what it has, and reads the answer.

import { token } from "../../device/chance";
import { gameTime, learnTime, MINUTE } from "../../device/clock";
import { read } from "../../device/event";
import { derive, keyId } from "../../device/keys";
import { eventsOf, keep, noteAnswers, parcelsOf, writes } from "../../device/outbox";
import { Refusal } from "../../device/refusal";
import type { HeldSeat } from "../../device/schema";
import { type Change, changeSeat, heldSeat, heldSeats, hold } from "../../device/seats";
import { type Answer, type News, PAGE_EVENTS, type View } from "../../records/common";
import { accept, type Overlay } from "../exchange";
import { holdingsOf, lacking } from "../holdings";
import { usable } from "../ledger";
import { type AnswerCode, type Ask, fitted, meetingsOf, noteMeeting } from "./meeting";
import { packSealed, type Sealed } from "./packing";
import { partsOf, withKnown } from "./parts";

const RECENT_PARCELS = 3;
const ASK_LASTS = 10 * MINUTE;

export async function ask(holder: string, battery: number | null): Promise<string[]> {
  const held = await heldSeat(holder);
  const { pending, unfinished, theirs, recent, introduction } = meetingsOf(holder);
  const [events, parcels] = [usable(await eventsOf(holder)), await parcelsOf(holder)];
  const missed = new Set(theirs ? lacking(events, theirs) : events);
  // At first a guess. If it falls short, the answer says what is missing, and there is another turn.
  const guessed = ({ status }: (typeof events)[number]) => unfinished || status === "unsent";
  const offered = events
    .filter(
      (event) => missed.has(event) && guessed(event) && !unfinished?.offered.includes(event.id),
    )
    .slice(0, PAGE_EVENTS);
  const handed = parcels
    .filter(({ id }) => (unfinished?.wanted ?? recent).includes(id))
    .slice(0, PAGE_EVENTS);
  const rest = { holdings: holdingsOf(events), carrying: parcels.map(({ id }) => id), after: null };
  const parts = held.seat.role === "player" ? [...partsOf(held.view).keys()] : [];

  // Showing the same code again must not spoil an answer that is already on its way.
  const content = derive("ask", JSON.stringify([rest, parts, offered.length, handed.length]));
  const same = pending?.content === content && Math.abs(Date.now() - pending.since) < ASK_LASTS;
  const { id, since } = same ? pending : { id: token(4), since: Date.now() };
  const { frames, most } = await fitted(
    held.game.id,
    Math.max(offered.length, handed.length),
    (most) => {
      const offer = {
        ...rest,
        events: offered.slice(0, most).map(({ line }) => line),
        parcels: handed.slice(0, most),
      };
      const body: Ask = { id, offer, parts, time: gameTime(), battery };
      return packSealed("ask", held.secret, body, introduction);
    },
  );
  const ids = [...offered.slice(0, most), ...handed.slice(0, most)].map((one) => one.id);
  noteMeeting(holder, { pending: { id, content, since, offered: ids } });
  return frames;
}

export interface Heard {
  readonly gm: string;
  /** False if the GM's device still lacks something, or has more to give. */
  readonly finished: boolean;
  /** The GM's device could not take in another GM's word, and so gave no view. */
  readonly behind: boolean;
  readonly received: number;
}

export async function hear(held: HeldSeat, code: Sealed, overlay: Overlay): Promise<Heard> {
  const { holder } = held;
  const { to, gm, device, reply, introduction } = await opened(code, held.secret);
  const { pending, answered, unfinished, recent } = meetingsOf(holder);
  if (to === null)
    throw new Refusal("This device has that seat already. Show the GM your own code instead.");
  if (to === answered) throw new Refusal("That code has been read already. Nothing was changed.");
  if (to !== pending?.id)
    throw new Refusal("That answers an older code of yours. Show the GM a new one.");
  const { news } = reply;
  const view = news?.view ? (withKnown(news.view, partsOf(held.view)) as View) : null;

  const named = new Set(reply.answers.map(({ id }) => id));
  const stored = pending.offered
    .filter((id) => !named.has(id))
    .map((id): Answer => ({ id, status: "stored", reason: "" }));
  await changeSeat(holder, async (current, transaction) => {
    // A GM's events count as unsent until the home server has them: another GM is no safer a place.
    if (held.seat.role === "player")
      await noteAnswers(transaction, holder, [...stored, ...reply.answers]);
    return news ? storing(news)(current, transaction) : { revoked: true };
  });
  if (!news) throw new Refusal("This invitation has been withdrawn. Ask a GM for a new one.");
  if (held.seat.role === "player") learnTime(reply.time, pending.since, Date.now());
  if (view) await accept(holder, { ...news, view }, null, overlay);

  // A meeting that was broken off says nothing of what this GM has.
  const earlier = unfinished?.device === device ? unfinished.offered : [];
  const offered = [...earlier, ...pending.offered];
  const fresh = (id: string) => !offered.includes(id);
  const wanted = news.wanted.filter(fresh);
  const owed = lacking(usable(await eventsOf(holder)), news.holdings).some(({ id }) => fresh(id));
  const finished = !(wanted.length || owed || news.more);
  noteMeeting(holder, {
    pending: null,
    answered: to,
    unfinished: finished ? null : { device, offered, wanted },
    theirs: news.holdings,
    recent: [...recent, ...news.parcels.map(({ id }) => id)].slice(-RECENT_PARCELS),
    ...(finished && { last: { at: gameTime(), with: gm } }),
    ...(introduction && { introduction }),
  });
  writes.value++;
  return {
    gm,
    finished,
    behind: held.seat.role === "player" && !view,
    received: news.events.length,
  };
}

/** Take up a seat from a GM's code alone. `complete` is false if a meeting must follow. */
export async function hearWhole(secret: string, code: Sealed, overlay: Overlay) {
  const { to, gm, reply, introduction } = await opened(code, secret);
  const { news } = reply;
  if (!news) throw new Refusal("This invitation has been withdrawn. Ask a GM for a new one.");
  if (to !== null)
    throw new Refusal(
      "That code is for another phone of this seat. Ask the GM to send the whole seat.",
    );
  const known = (await heldSeats()).some(
    ({ game, seat }) => game.id === news.game.id && seat.id === news.seat.id,
  );
  const holder = await hold(news.game, news.seat, secret, undefined, async (held, transaction) => ({
    ...(await storing(news)(held, transaction)),
    // So that the seat is whole as soon as it is stored.
    ...(!known && { view: news.view }),
  }));
  // A seat that was here already may carry word that this GM has not heard.
  if (!known) await accept(holder, news, null, overlay);
  const complete = !known && !news.more;
  const last = complete ? { at: gameTime(), with: gm } : null;
  noteMeeting(holder, { introduction, theirs: news.holdings, last });
  return { holder, complete };
}

async function opened(code: Sealed, secret: string): Promise<AnswerCode> {
  if (code.mode === "ask") throw new Refusal("That code is for a GM to scan. Nothing was changed.");
  if (code.key !== keyId(secret))
    throw new Refusal("That code is sealed for someone else. Nothing was changed.");
  return (await code.open(secret)) as AnswerCode;
}

function storing(news: News): Change {
  return async (held, transaction) => {
    for (const parcel of news.parcels)
      await transaction.objectStore("parcels").put({ ...parcel, holder: held.holder });
    const status = held.seat.role === "gm" ? "unsent" : "sent";
    // With no tag, the next sync compares holdings, and so brings the server all that it lacks.
    return { ...(await keep(transaction, held, news.events.map(read), status)), tag: null };
  };
}
