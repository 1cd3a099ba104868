// The device's side of the exchange, over a store in memory, against a server that follows a script.

import { beforeEach, expect, test, vi } from "vitest";
import type { Basis } from "../../frontend/src/device/basis";
import type { StoredEvent } from "../../frontend/src/device/outbox";
import type { HeldSeat } from "../../frontend/src/device/schema";
import { exchange } from "../../frontend/src/link/exchange";
import { holdingsOf } from "../../frontend/src/link/holdings";
import type { Answer, News, Offer, Parcel, Reply } from "../../frontend/src/records/common";

const HOUR = 3_600_000;
const device = vi.hoisted(() => ({
  held: {} as HeldSeat,
  events: [] as StoredEvent[],
  parcels: [] as Parcel[],
  basis: null as Basis | null,
}));

vi.mock("../../frontend/src/device/outbox", () => ({
  eventsAfter: async (_holder: string, position: number) => device.events.slice(position),
  parcelsOf: async () => device.parcels,
  keep: async () => ({}),
  noteAnswers: async (_transaction: unknown, _holder: string, answers: Answer[]) => {
    for (const { id, status } of answers) {
      if (status !== "later") mark(id, status === "refused" ? status : "sent");
    }
  },
}));
vi.mock("../../frontend/src/device/basis", () => ({
  basisOf: async () => device.basis,
  keepBasis: async (_transaction: unknown, _holder: string, basis: Basis | null) => {
    device.basis = basis;
  },
}));
vi.mock("../../frontend/src/device/seats", () => ({
  heldSeat: async () => device.held,
  exclusively: (_name: string, work: () => unknown) => work(),
  changeSeat: async (_holder: string, change: (held: HeldSeat) => Promise<object>) => {
    device.held = { ...device.held, ...(await change(device.held)) };
  },
}));

function mark(id: string, status: StoredEvent["status"]) {
  device.events = device.events.map((event) => (event.id === id ? { ...event, status } : event));
}

let seats = 0;
beforeEach(() => {
  const seat = { id: "kit", name: "Kit", role: "player" };
  const held = { holder: `seat ${seats++}`, seat, order: 1, tag: null, syncedAt: Date.now() };
  device.held = { ...held, view: "from the park" } as unknown as HeldSeat;
  device.events = [];
  device.basis = null;
  device.parcels = [{ id: "noor's word", sealed: "…" }];
});

/** One sync. Returns what was offered after the first quick question. */
async function sync(tag: () => string | null, news: (offer: Partial<Offer>) => object | null) {
  const offers: Partial<Offer>[] = [];
  const carry = async (offer: Partial<Offer>): Promise<Reply> => {
    offers.push(offer);
    const said = offer.holdings && news(offer);
    const wanted = (said as News | null)?.wanted ?? [];
    const answers = [...(offer.events ?? []), ...(offer.parcels ?? []).map(({ id }) => id)].map(
      (id): Answer => ({ id, status: wanted.includes(id) ? "later" : "stored", reason: "" }),
    );
    const nothing = { events: [], parcels: [], wanted: [], more: null, order: 1 };
    const usual = { ...nothing, view: "from home", holdings: holdingsOf(device.events) };
    return { time: 0, answers, tag: tag(), news: said ? ({ ...usual, ...said } as never) : null };
  };
  await exchange(device.held, false, carry, (view) => view);
  return offers.slice(1);
}

const steady = () => "tag";
const unknownGm = () => ({ wanted: ["noor's word"] });

test("a phone keeps the word of a GM whom the server does not know, until it does", async () => {
  await expect(sync(steady, unknownGm)).rejects.toThrow("yet to hear from a GM");
  expect(device.held).toMatchObject({ view: "from the park", tag: null });
  await sync(steady, () => ({}));
  expect(device.held).toMatchObject({ view: "from home", tag: "tag" });
});

test("a GM's word that is scanned in the middle of a sync is not undone by it", async () => {
  await sync(steady, () => {
    device.parcels = [...device.parcels, { id: "mara's word", sealed: "…" }];
    return {};
  });
  expect(device.held).toMatchObject({ view: "from the park", tag: null });
  expect(await sync(steady, () => ({}))).toMatchObject([{ carrying: { length: 2 } }]);
  expect(device.held.view).toBe("from home");
});

test("nor is it undone if the sync then offers it to a server that does not know that GM", async () => {
  device.held = { ...device.held, tag: "before the meeting", view: "older" } as unknown as HeldSeat;
  const meeting = () => {
    device.held = { ...device.held, tag: null, view: "from the park" } as unknown as HeldSeat;
    return unknownGm();
  };
  await expect(sync(steady, meeting)).rejects.toThrow("yet to hear from a GM");
  expect(device.held).toMatchObject({ view: "from the park", tag: null });
});

test.each([
  ["that is unsure", { unsure: true, view: null }],
  ["of release 0.1.0", {}],
])("a server %s is told each parcel by name before its view is taken", async (_, first) => {
  device.parcels = [{ id: "ab", sealed: "…" }];
  device.basis = { outline: "o", spare: [], afield: [] } as unknown as Basis;
  const offers = await sync(steady, ({ summed }) => (summed ? { view: "undone", ...first } : {}));
  expect(offers).toMatchObject([
    { carrying: [], summed: "ab".padStart(32, "0") },
    { carrying: ["ab"], summed: null },
  ]);
  expect(device.held.view).toBe("from home");
});

test("after a day it stops waiting for that GM, and does not begin again", async () => {
  device.held = { ...device.held, syncedAt: Date.now() - 25 * HOUR };
  await sync(steady, unknownGm);
  expect(device.held.view).toBe("from home");
  await sync(
    () => "next",
    () => ({ ...unknownGm(), view: "newer" }),
  );
  expect(device.held.view).toBe("newer");
});

test("a player's stored tag is trusted only once this run of the app has compared", async () => {
  device.held = { ...device.held, tag: "tag" };
  expect(await sync(steady, () => ({}))).toHaveLength(1);
  expect(await sync(steady, () => ({}))).toHaveLength(0);
});

test("a quiet poll rewrites the seat only when its last sync is no longer just now", async () => {
  await sync(steady, () => ({}));
  const before = device.held;
  await sync(steady, () => ({}));
  expect(device.held).toBe(before);
  device.held = { ...before, syncedAt: Date.now() - 45_000 };
  await sync(steady, () => ({}));
  expect(device.held.syncedAt).toBeGreaterThanOrEqual(before.syncedAt ?? Number.NaN);
});

test("a seat that the server takes back is no longer marked as withdrawn", async () => {
  await sync(steady, () => null);
  expect(device.held.revoked).toBe(true);
  await sync(steady, () => ({}));
  expect(device.held.revoked).toBe(false);
});

test.each([
  [["a", "a", "a"], "a"],
  [["a", "a", "b"], null],
])("two pages under the tags %j leave the tag %j", async (tags, kept) => {
  const tag = () => tags.shift() ?? expect.unreachable();
  await sync(tag, ({ after }) => ({ more: after ? null : "the first page's last" }));
  expect(device.held.tag).toBe(kept);
});

test("a server that loses an event in mid-exchange is asked again at the next poll", async () => {
  const event = { id: "ab", line: "ab", seat: "kit", device: "d", count: 1, status: "unsent" };
  device.events = [{ ...event, position: 1 } as StoredEvent];
  const restored = () => ({ holdings: [], view: null });
  await sync(steady, restored);
  expect(device.held.tag).toBeNull();
  expect((await sync(steady, restored)).flatMap(({ events }) => events)).toEqual(["ab"]);
});

test("a withdrawn seat hands in all that it holds, sent before or not, once in a run", async () => {
  const event = { id: "ab", line: "ab", seat: "kit", device: "d", count: 1, status: "sent" };
  device.events = [{ ...event, position: 1 } as StoredEvent];
  const withdrawn = () => null;
  const handed = async () =>
    (await sync(withdrawn, withdrawn)).flatMap((one) =>
      [...(one.events ?? []), one.parcels].flat(),
    );
  expect(await handed()).toEqual(["ab", ...device.parcels]);
  expect(await handed()).toEqual([]);
});

test("each answer is stored, even if the server is lost before the next page", async () => {
  const unsent = { seat: "kit", device: "d", status: "unsent" };
  device.events = ["a1", "a2"].map(
    (id, n) => ({ ...unsent, id, line: id, count: n + 1, position: n + 1 }) as StoredEvent,
  );
  let claimed: Offer["holdings"] | undefined;
  const carry = async ({ holdings, after }: Partial<Offer>) => {
    claimed = holdings;
    if (after) throw new Error("offline");
    const answers = [
      { id: "a1", status: "stored" },
      { id: "a2", status: "refused" },
    ];
    return {
      tag: "tag",
      answers,
      news: { holdings: [], parcels: [], wanted: [], more: "on" },
    } as unknown as Reply;
  };
  await expect(exchange(device.held, true, carry, (view) => view)).rejects.toThrow("offline");
  expect(device.events.map(({ status }) => status)).toEqual(["sent", "refused"]);
  expect(claimed).toMatchObject([{ first: 1, last: 1 }]);
});
