// The side of a meeting that the server would take, played by a GM's device.

import { gameTime } from "../../device/clock";
import type { HeldSeat } from "../../device/database";
import { Refusal } from "../../device/refusal";
import type { Answer, Offer, Parcel, Reply, Seat, View } from "../../records/common";
import { type AnswerCode, type Ask, fitted, noteMeeting } from "./meeting";
import { packSealed, type Sealed } from "./packing";
import { withoutKnown } from "./parts";

export interface Host {
  take(offer: Partial<Offer>): Promise<readonly Answer[]>;
  secretOf(key: string): Promise<string | null>;
  introduce(secret: string): Promise<readonly Parcel[]>;
  answer(secret: string, offer: Partial<Offer>): Promise<Reply>;
}

export interface Answered {
  /** Null if the asker's invitation has been withdrawn. */
  readonly seat: Seat | null;
  readonly frames: readonly string[];
  readonly offered: number;
  readonly complaints: readonly string[];
  /** The phone carries word from another GM that it has yet to hand over. */
  readonly carriesMore: boolean;
  /** Milliseconds by which its clock was ahead when it made its code. */
  readonly ahead: number;
  readonly battery: number | null;
}

export async function answer(held: HeldSeat, host: Host, code: Sealed): Promise<Answered> {
  if (code.introduction && !(await host.secretOf(code.key)))
    await host.take({ parcels: [code.introduction] });
  const secret = await host.secretOf(code.key);
  if (!secret)
    throw new Refusal("This device does not know that seat. Merge with the GM who invited it.");
  const { id, offer, parts, time, battery } = (await code.open(secret)) as Ask;
  const reply = await host.answer(secret, offer);
  const { news } = reply;

  const handed = new Set(offer.parcels.map((parcel) => parcel.id));
  const carriesMore = Boolean(news?.wanted.some((parcel) => !handed.has(parcel)));
  // A view made without that word would undo it on the phone.
  const view = carriesMore
    ? null
    : (withoutKnown(news?.view ?? null, new Set(parts)) as View | null);
  const answers = reply.answers.filter(({ status }) => status !== "stored");
  const frames = await packed(held, secret, {
    to: id,
    reply: { ...reply, answers, news: news && { ...news, view } },
    introduction: null,
  });
  if (news?.seat.role === "gm") noteMerge(held, reply);
  return {
    seat: news?.seat ?? null,
    frames,
    offered: offer.events.length,
    complaints: [...new Set(answers.map(({ reason }) => reason))],
    carriesMore,
    ahead: time - gameTime(),
    battery,
  };
}

/** All of a seat, for a device that has only its invitation. */
export async function whole(held: HeldSeat, host: Host, secret: string): Promise<string[]> {
  const reply = await host.answer(secret, { holdings: [] });
  const [introduction = null] = await host.introduce(secret);
  if (reply.news?.seat.role === "gm") noteMeeting(held.holder, { theirs: reply.news.holdings });
  return packed(held, secret, { to: null, reply, introduction });
}

function noteMerge({ holder }: HeldSeat, { news }: Reply): void {
  if (news)
    noteMeeting(holder, { theirs: news.holdings, last: { at: gameTime(), with: news.seat.name } });
}

async function packed(held: HeldSeat, secret: string, code: Omit<AnswerCode, "gm">) {
  const { news } = code.reply;
  const count = Math.max(news?.events.length ?? 0, news?.parcels.length ?? 0);
  const { frames } = await fitted(held.game.id, count, (most) => {
    const page = news && {
      ...news,
      events: news.events.slice(0, most),
      parcels: news.parcels.slice(0, most),
      more: most < count ? "cut short" : news.more,
    };
    const body: AnswerCode = {
      ...code,
      gm: held.seat.name,
      reply: { ...code.reply, tag: null, news: page },
    };
    return packSealed("answer", secret, body);
  });
  return frames;
}
