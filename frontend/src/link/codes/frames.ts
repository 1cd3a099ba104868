// A code as numbered frames, each one QR picture, which may be read in any order. See docs/codes.md.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { Refusal } from "../../device/refusal";
import { fromBase45, toBase45 } from "./base45";

const VERSION = 1;
const FRAME_BYTES = 200;
/** One still picture, a little denser, is easier to scan than a loop of two. */
const STILL_BYTES = 280;
const MOST_FRAMES = 400;
const HEADER = 12;
const MOST_UNFINISHED = 4;

export interface Code {
  /** The first eight digits of its game's id. */
  readonly game: string;
  readonly bytes: Uint8Array;
}

export interface Progress {
  readonly read: number;
  readonly of: number;
}

export class Damaged extends Refusal {
  constructor() {
    super("That code is damaged, so nothing was changed. Ask to see it again.");
  }
}

function gameMark(game: string): string {
  return game.slice(0, 8);
}

export function framesOf(game: string, bytes: Uint8Array): string[] {
  const size = bytes.length <= STILL_BYTES ? STILL_BYTES : FRAME_BYTES;
  const total = Math.max(1, Math.ceil(bytes.length / size));
  if (total > MOST_FRAMES) throw tooLong();
  const mark = hexToBytes(gameMark(game));
  const name = concatBytes(mark, checksum(mark, bytes));
  return Array.from({ length: total }, (_, index) => {
    const place = Uint8Array.of(index >> 8, index, total >> 8, total);
    const part = bytes.subarray(index * size, (index + 1) * size);
    return `KS${VERSION}:${toBase45(concatBytes(name, place, part))}`;
  });
}

export function isFrame(text: string): boolean {
  return /^KS\d{1,3}:/.test(text);
}

/** What all the frames of one code have in common. Other text is its own name. */
export function nameOf(text: string): string {
  return isFrame(text) ? text.slice(0, 16) : text;
}

/** Gathers frames. It keeps a few unfinished codes, so a scan can be broken off and taken up. */
export class Collector {
  private readonly unfinished = new Map<string, Map<number, Uint8Array>>();

  /** `game` is the only game whose codes are wanted, if any is. */
  add(text: string, game: string | null): Code | Progress {
    const { name, index, total, part } = parse(text);
    const mark = name.subarray(0, 4);
    if (game !== null && bytesToHex(mark) !== gameMark(game)) {
      throw new Refusal("That code belongs to another game, so nothing was changed.");
    }
    const key = `${bytesToHex(name)} ${total}`;
    const parts = (this.unfinished.get(key) ?? new Map<number, Uint8Array>()).set(index, part);
    this.unfinished.delete(key);
    if (parts.size < total) {
      this.unfinished.set(key, parts);
      const [oldest = ""] = this.unfinished.keys();
      if (this.unfinished.size > MOST_UNFINISHED) this.unfinished.delete(oldest);
      return { read: parts.size, of: total };
    }
    const bytes = concatBytes(...[...parts].sort(([a], [b]) => a - b).map(([, bytes]) => bytes));
    if (bytesToHex(checksum(mark, bytes)) !== bytesToHex(name.subarray(4))) throw new Damaged();
    return { game: bytesToHex(mark), bytes };
  }
}

function parse(text: string) {
  if (!isFrame(text)) throw new Refusal("That is not a Kastone code, so nothing was changed.");
  if (!text.startsWith(`KS${VERSION}:`)) throw newerRelease();
  const body = text.slice(4);
  const bytes = body.length <= 2 * (HEADER + STILL_BYTES) ? fromBase45(body) : null;
  if (!bytes || bytes.length < HEADER) throw new Damaged();
  const numbers = new DataView(bytes.buffer);
  const [index, total] = [numbers.getUint16(8), numbers.getUint16(10)];
  if (index >= total) throw new Damaged();
  if (total > MOST_FRAMES) throw tooLong();
  return { name: bytes.subarray(0, 8), index, total, part: bytes.subarray(HEADER) };
}

function checksum(mark: Uint8Array, bytes: Uint8Array): Uint8Array {
  return sha256(concatBytes(mark, bytes)).subarray(0, 4);
}

function tooLong(): Refusal {
  return new Refusal(`A code may have at most ${MOST_FRAMES} parts. Use a game file instead.`);
}

export function newerRelease(): Refusal {
  return new Refusal(
    "That code comes from a newer release, so nothing was changed. Update the app, or type it in.",
  );
}
