// The side of a meeting that a phone takes with the server: it shows what it has.

import { type Asked, asksOf, keepAsk } from "../../device/asks";
import { basisOf } from "../../device/basis";
import { token } from "../../device/chance";
import { gameTime } from "../../device/clock";
import { writing } from "../../device/database";
import { derive } from "../../device/keys";
import { eventsOf, parcelsOf } from "../../device/outbox";
import { heldSeat } from "../../device/seats";
import { PAGE_EVENTS } from "../../records/common";
import { summary } from "../changes";
import { holdingsOf, lacking } from "../holdings";
import { usable } from "../ledger";
import { type Ask, fitted, introductionOf, meetingsOf } from "./meeting";
import { packSealed } from "./packing";

export async function ask(holder: string, battery: number | null): Promise<string[]> {
  const held = await heldSeat(holder);
  const { unfinished, theirs } = meetingsOf(holder);
  const [stored, parcels] = [await eventsOf(holder), await parcelsOf(holder)];
  const events = usable(stored);
  // A withdrawn key is not told what the GM holds, so it hands in everything.
  const missed = new Set(theirs && !held.revoked ? lacking(events, theirs) : events);
  const carrying = parcels.map(({ id }) => id);
  const wanted = new Set(held.revoked ? carrying : unfinished?.wanted);
  const before = new Set(unfinished?.offered);
  // At first a guess. If it falls short, the answer says what is missing, and there is another swap.
  const guessed = ({ status }: (typeof events)[number]) =>
    unfinished || held.revoked || status === "unsent";
  const offered = events
    .filter((event) => missed.has(event) && guessed(event) && !before.has(event.id))
    .slice(0, PAGE_EVENTS);
  const handed = parcels
    .filter(({ id }) => wanted.has(id) && !before.has(id))
    .slice(0, PAGE_EVENTS);
  const holding = { events, holdings: holdingsOf(events), parcels };
  const told = summary(await basisOf(held), holding, unfinished?.naming ?? "spare");
  const rest = { ...told.said, after: unfinished?.after ?? null };

  // Showing the same code again and again must not crowd out one whose answer is on its way.
  const things = [...offered, ...handed].map(({ id }) => id);
  const content = derive("ask", JSON.stringify([rest, things]));
  const same = (await asksOf(holder)).find((asked) => asked.content === content);
  const id = same?.id ?? token(4);
  const { frames, most } = await fitted(
    held.game.id,
    Math.max(offered.length, handed.length),
    (most) => {
      const lines = offered.slice(0, most).map(({ line }) => line);
      const offer = {
        ...withoutBlanks({ ...rest, parcels: handed.slice(0, most) }),
        holdings: rest.holdings,
        events: lines,
      };
      const body: Ask = { id: `${id}.${Date.now()}`, offer, time: gameTime(), battery };
      return packSealed("ask", held.secret, body, introductionOf(held));
    },
  );
  const ids = [...offered.slice(0, most), ...handed.slice(0, most)].map((one) => one.id);
  const asked: Asked = {
    ...{
      id,
      content,
      ...told,
      events: stored.length,
      heard: held.heard?.time ?? null,
    },
    // The time in it can tip a code over its limit, so only what each showing held counts as sent.
    offered: same && same.offered.length < ids.length ? same.offered : ids,
    answers: same?.answers ?? [],
  };
  await writing((transaction) => keepAsk(transaction, holder, asked));
  return frames;
}

/** A host takes a missing field for null, or for an empty list. */
function withoutBlanks<T extends object>(fields: T): Partial<T> {
  const blank = (value: unknown) => value === null || (Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(fields).filter(([, one]) => !blank(one))) as Partial<T>;
}
