import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { Refusal } from "../../frontend/src/device/refusal";
import { fromBase45, toBase45 } from "../../frontend/src/link/codes/base45";
import * as ours from "../../frontend/src/link/codes/frames";
import { type Below, chance } from "./chance";
import { coder } from "./coder";

const { Collector, framesOf, nameOf, sparesFor } = ours;
const GAME = "0123456789abcdef";
/** That release's own frames.ts, compiled. */
const released = {} as typeof ours;
const source = readFileSync(new URL("../fixtures/0.1.0/frames.js.txt", import.meta.url), "utf8");
new Function("require", "exports", source)(createRequire(import.meta.url), released);

const noise = (below: Below, length: number) => Uint8Array.from({ length }, () => below(256));

function loopOf(bytes: Uint8Array): string[] {
  const frames = framesOf(GAME, bytes);
  return [...frames, ...sparesFor(frames, coder)];
}

function shuffled(frames: string[], below: Below): string[] {
  const placed = frames.map((frame) => ({ frame, at: below(1e9) }));
  return placed.sort((a, b) => a.at - b.at).map(({ frame }) => frame);
}

test.each([
  [281, 2, 100],
  [560, 2, 100],
  [5_599, 20, 100],
  [44_000, 158, 2],
  [111_000, 397, 1],
])("%i bytes come from any %i different frames, or rarely one more", (length, parts, rounds) => {
  const below = chance(length);
  const bytes = noise(below, length);
  const loop = loopOf(bytes);
  expect(loop.length).toBeGreaterThan(parts);
  expect(new Set(loop.map(nameOf)).size).toBe(1);
  let extra = 0;
  for (let round = 0; round < rounds; round++) {
    const collector = new Collector();
    const seen = shuffled(loop, below).slice(0, parts + 1);
    const [before, ...ends] = seen.map((frame) => collector.add(frame, GAME, coder)).slice(-3);
    const whole = ends.find((one) => "bytes" in one) ?? expect.unreachable();
    expect(before).toEqual({ read: parts - 1, of: parts });
    expect(Buffer.from(bytes).equals(whole.bytes)).toBe(true);
    extra += ends.indexOf(whole);
  }
  expect(extra).toBeLessThanOrEqual(3);
});

test("a still picture has no spares, and they never take a loop past 400 frames", () => {
  expect(loopOf(new Uint8Array(280))).toHaveLength(1);
  expect(loopOf(new Uint8Array(100_000))).toHaveLength(400);
});

test("spares read before the coder has loaded count once it has", () => {
  const bytes = noise(chance(1), 700);
  const [collector, [first = "", , , ...spares]] = [new Collector(), loopOf(bytes)];
  for (const spare of spares) expect(collector.add(spare, GAME)).toEqual({ read: 0, of: 3 });
  expect(collector.add(first, GAME, coder)).toEqual({ game: "01234567", bytes });
});

test("a spare with a changed byte is refused, or still gives the right bytes", () => {
  const [below, outcomes] = [chance(2), new Set()];
  for (let round = 0; round < 1_500; round++) {
    const bytes = noise(below, 281 + below(900));
    const [collector, [, ...rest]] = [new Collector(), loopOf(bytes)];
    const changed = fromBase45(rest.pop()?.slice(4) ?? "") ?? expect.unreachable();
    changed[below(round % 2 ? 16 : changed.length)] = below(256);
    try {
      for (const frame of [`KS1:${toBase45(changed)}`, ...rest]) {
        const gathered = collector.add(frame, null, coder);
        if ("bytes" in gathered) outcomes.add(Buffer.from(bytes).equals(gathered.bytes));
      }
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      outcomes.add("refused");
    }
  }
  expect(outcomes).toEqual(new Set([true, "refused"]));
});

test("release 0.1.0 reads our loops, and no spare troubles it or costs it a part", () => {
  const below = chance(3);
  for (const length of [281, 1_000, 5_600]) {
    const [collector, bytes] = [new released.Collector(), noise(below, length)];
    const [first = "", ...rest] = loopOf(bytes);
    for (const frame of shuffled([...rest, ...rest], below))
      expect(collector.add(frame, GAME)).not.toHaveProperty("bytes");
    expect(collector.add(first, GAME)).toEqual({ game: "01234567", bytes });
  }
});

test("we read the shorter parts of release 0.1.0", () => {
  const [collector, bytes] = [new Collector(), noise(chance(4), 1_000)];
  const gathered = released.framesOf(GAME, bytes).map((one) => collector.add(one, GAME, coder));
  expect(gathered.slice(3)).toEqual([
    { read: 4, of: 5 },
    { game: "01234567", bytes },
  ]);
});
