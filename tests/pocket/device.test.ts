import { describe, expect, test } from "vitest";
import { below, token } from "../../frontend/src/device/chance";
import { read, sign, sizeOf } from "../../frontend/src/device/event";
import { apply } from "../../frontend/src/pocket/apply";
import { draw } from "../../frontend/src/pocket/challenges";
import type { Envelope } from "../../frontend/src/records/common";

function words(...values: number[]): () => number {
  return () => values.shift() ?? expect.unreachable("One word too many was drawn.");
}

describe("chance", () => {
  // 2³² is 11 more than a multiple of 35, so the top 11 words would favour the picks 0 to 10.
  const unfair = Array.from({ length: 11 }, (_, index) => 2 ** 32 - 11 + index);

  test("words that would bias a pick are drawn again", () => {
    expect(below(35, words(...unfair, 35 + 20))).toBe(20);
  });

  test("the last fair word is kept, and completes the last run of picks", () => {
    expect(below(35, words(2 ** 32 - 12))).toBe(34);
  });

  test("no word is wasted when the limit divides 2³²", () => {
    expect(below(16, words(2 ** 32 - 1))).toBe(15);
  });

  test("a token has two digits a byte", () => {
    expect(token(8)).toMatch(/^[0-9a-f]{16}$/);
  });

  test("each stone of the bag answers to exactly one pick", () => {
    const owners = [0, 1, 2, 3, 4, 5].map((pick) => draw([2, 0, 3, 1], () => pick));
    expect(owners).toEqual([0, 0, 2, 2, 2, 3]);
  });
});

describe("events", () => {
  const id = "0".repeat(16);
  const envelope: Envelope = {
    ...{ version: 1, game: id, seat: id, key: id, device: id, count: 1, order: 1, time: 0 },
    ...{ type: "note.shared", because: [], data: { text: "Zoë\n" } },
  };
  const event = sign(envelope, "0".repeat(32));

  test("a signed event is one line, and reads back whole", () => {
    expect(event.line).toMatch(/^[0-9a-f]{32}\.\{[^\n]*\}$/);
    expect(read(event.line)).toMatchObject(envelope);
  });

  test("an id follows the bytes, not what they mean", () => {
    const respelt = read(event.line.replace("ë", "\\u00eb"));
    expect(respelt.data).toEqual(event.data);
    expect(respelt.id).not.toBe(event.id);
  });

  test("size is counted in bytes", () => {
    expect(sizeOf("Zoë😀")).toBe(2 + 2 + 4);
  });
});

test("an event from a newer release is not laid over a view", () => {
  const view = { characters: [{ id: "kit", deeds: [] }] } as never;
  const deed = { type: "gm.needed", because: [], data: { character: "kit" } };
  const laid = (version: number) => apply(view, { ...deed, version } as never).characters[0]?.deeds;
  expect([laid(1)?.length, laid(2)?.length]).toEqual([1, 0]);
});
