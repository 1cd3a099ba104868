import { createHash } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../frontend/src/device/refusal";
import { fromBase45, toBase45 } from "../../frontend/src/link/codes/base45";
import { type Code, Collector, framesOf } from "../../frontend/src/link/codes/frames";
import { packPlain, packSealed, type Sealed, unpack } from "../../frontend/src/link/codes/packing";
import { withoutKnown } from "../../frontend/src/link/codes/parts";
import {
  readChallenger,
  readGift,
  readNote,
  readReceipt,
} from "../../frontend/src/screens/lives/codes/bodies";
import { type Below, chance } from "./chance";

const GAME = "0123456789abcdef";
const SECRET = "00112233445566778899aabbccddeeff";

const noise = (below: Below, length: number) => Uint8Array.from({ length }, () => below(256));

function json(below: Below, depth: number): unknown {
  const some = () => Array.from({ length: below(6) }, () => json(below, depth - 1));
  const leaves = [null, below(99) - 9, 0.5, "Zoë ".repeat(below(40)), SECRET, true];
  if (depth === 0 || below(4) === 0) return leaves[below(leaves.length)];
  return below(2) ? some() : Object.fromEntries(some().map((value, place) => [`k${place}`, value]));
}

/** The code, the refusal's words, or null while parts are missing. Nothing else may be thrown. */
function collect(frames: readonly string[], collector = new Collector()): Code | string | null {
  try {
    for (const frame of frames) {
      const gathered = collector.add(frame, GAME);
      if ("bytes" in gathered) return gathered;
    }
    return null;
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return (error as Refusal).message;
  }
}

describe("Base45", () => {
  test.each([
    ["AB", "BB8"],
    ["Hello!!", "%69 VD92EX0"],
    ["base-45", "UJCLQE7W581"],
    ["ietf!", "QED8WEX0"],
  ])("RFC 9285's example %s", (plain, coded) => {
    const bytes = new TextEncoder().encode(plain);
    expect([toBase45(bytes), fromBase45(coded)]).toEqual([coded, bytes]);
  });

  test.each(["GGW", "A", "ab8", "::"])("%s is the text of no bytes", (text) => {
    expect(fromBase45(text)).toBeNull();
  });
});

describe("frames", () => {
  test("any order and repetition gives the bytes back, even between two codes", () => {
    const below = chance(1);
    for (const length of [0, 1, 279, 280, 281, 400, 401, ...noise(below, 40)]) {
      const bytes = noise(below, length * (length < 256 ? 9 : 1));
      const [frames, other] = [framesOf(GAME, bytes), framesOf(GAME, noise(below, 5_000))];
      const mixed = [...frames, ...frames, ...other.slice(1)].map((frame) => ({
        frame,
        at: below(1e9),
      }));
      const shuffled = mixed.sort((a, b) => a.at - b.at).map(({ frame }) => frame);
      expect(collect(shuffled)).toEqual({ game: "01234567", bytes });
    }
  });

  test("a half-finished code gives nothing, and goes on from where it stopped", () => {
    const [collector, frames] = [new Collector(), framesOf(GAME, noise(chance(2), 1_400))];
    expect(collect(frames.slice(0, 3), collector)).toBeNull();
    expect(collect(frames.slice(3), collector)).toHaveProperty("bytes.length", 1_400);
  });

  test("a changed character never gives other bytes", () => {
    const below = chance(3);
    const letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:é\0a";
    for (let round = 0; round < 3_000; round++) {
      const bytes = noise(below, below(700));
      const frames = framesOf(GAME, bytes);
      const place = below(frames.length);
      const frame = frames[place] ?? "";
      const at = below(frame.length);
      frames[place] =
        frame.slice(0, at) +
        (letters[below(letters.length + 5)] ?? "") +
        frame.slice(at + below(3));
      const result = collect(frames);
      if (result && typeof result === "object") expect(result.bytes).toEqual(bytes);
    }
  });

  test("each kind of wrong code has words of its own", () => {
    const [frame = ""] = framesOf(GAME, Uint8Array.of(1, 2, 3));
    expect(collect(["https://example.org/menu"])).toMatch("not a Kastone code");
    expect(collect(framesOf("f".repeat(16), Uint8Array.of(1)))).toMatch("another game");
    expect(collect([frame.replace("KS1", "KS2")])).toMatch("newer release");
    expect(collect([frame.slice(0, -2)])).toMatch("damaged");
  });

  test("400 frames are allowed, and no more", () => {
    expect(framesOf(GAME, new Uint8Array(112_000))).toHaveLength(400);
    expect(() => framesOf(GAME, new Uint8Array(112_001))).toThrow("at most 400 parts");
    const header = Uint8Array.of(0x01, 0x23, 0x45, 0x67, 0, 0, 0, 0, 0, 0, 401 >> 8, 401 & 255);
    expect(collect([`KS1:${toBase45(header)}`])).toMatch("at most 400 parts");
  });
});

describe("packing", () => {
  test("1 MiB inflates, and a byte more is refused", async () => {
    const inflating = (size: number) =>
      unpack(Uint8Array.of(0, ...deflateRawSync(`["${"a".repeat(size - 4)}"]`)));
    await expect(inflating(2 ** 20)).resolves.toHaveProperty("mode", "plain");
    await expect(inflating(2 ** 20 + 1)).rejects.toThrow("at most 1 MiB");
    await expect(inflating(60 * 2 ** 20)).rejects.toThrow("at most 1 MiB");
  });

  test("a sealed code opens only whole, and only with its key", async () => {
    const parcel = { id: SECRET, sealed: btoa("an invitation") };
    const bytes = await packSealed("ask", SECRET, { secret: "Jo is the traitor" }, parcel);
    const code = (await unpack(bytes)) as Sealed;
    expect([code.introduction, await code.open(SECRET)]).toEqual([
      parcel,
      { secret: "Jo is the traitor" },
    ]);
    await expect(code.open("f".repeat(32))).rejects.toThrow("damaged");
    for (let at = 0; at < bytes.length; at++) {
      const changed = bytes.map((byte, place) => (place === at ? byte ^ 3 : byte));
      await expect(
        unpack(changed).then((one) => (one as Sealed).open(SECRET)),
      ).rejects.toBeInstanceOf(Refusal);
    }
  });

  test("noise is refused in words", async () => {
    const below = chance(4);
    for (let round = 0; round < 600; round++) {
      const opening = unpack(Uint8Array.of(below(4), ...noise(below, below(80))));
      await expect(opening.then((one) => (one as Sealed).open(SECRET))).rejects.toBeInstanceOf(
        Refusal,
      );
    }
  });

  test("a plain code of any shape is read or refused in words", async () => {
    const below = chance(5);
    for (let round = 0; round < 400; round++) {
      const rest = Array.from({ length: below(9) }, () => json(below, 2));
      expect(await unpack(await packPlain(["kind", ...rest]))).toEqual({
        mode: "plain",
        body: ["kind", ...rest],
      });
      for (const read of [readChallenger, readGift, readNote, readReceipt]) {
        try {
          read(rest);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }
    }
  });
});

test("a phone of release 0.1.0 is sent a hash in place of each part that it named", () => {
  const kept = { text: "unchanged ".repeat(30), number: 1 };
  const sorted = `{"number":1,"text":"${kept.text}"}`;
  const hash = createHash("sha256").update(sorted).digest("hex").slice(0, 10);
  const sent = withoutKnown({ fresh: "new", moved: [kept] }, new Set([hash]));
  expect(sent).toEqual({ fresh: "new", moved: [{ "=": hash }] });
});
