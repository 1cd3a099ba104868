// One game as one text file. See webapp/engine/game_file.py.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Event, read } from "../device/event";
import { Refusal } from "../device/refusal";
import { type Cover, FILE_TITLE, FILE_VERSION, type View } from "../records/common";

export interface GameFile {
  readonly cover: Cover;
  readonly events: readonly Event[];
}

const END = "End ";
const OPENING = 1_024;

export function writeFile(cover: Cover, events: readonly string[]): string {
  const lines = [`${FILE_TITLE}${FILE_VERSION}`, JSON.stringify(cover), ...events];
  return `${lines.join("\n")}\n${END}${digestOf(lines)}\n`;
}

export async function readFile(file: Blob): Promise<GameFile> {
  // The opening first, so that a film chosen by mistake is not read whole.
  const [title = ""] = await linesIn(file.slice(0, OPENING));
  checkTitle(title.trim());
  const lines = [title.trim(), ...(await linesIn(file)).slice(1)];
  const end = lines.findIndex((line) => line.startsWith(END));
  if (end < 0) throw new Refusal("The game file is cut short: its last line is missing.");
  if (lines[end] !== END + digestOf(lines.slice(0, end))) {
    throw new Refusal("The game file is damaged: it has changed since it was written.");
  }
  if (end < lines.length - 1) throw new Refusal("The game file has more text after its end.");
  try {
    return { cover: coverIn(lines[1] ?? ""), events: lines.slice(2, end).map(eventIn) };
  } catch {
    throw new Refusal("The game file is damaged: a line in it cannot be read.");
  }
}

/** Mail and editors may have changed the line endings, or saved the file as UTF-16. */
async function linesIn(file: Blob): Promise<string[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const text = new TextDecoder(wide ?? "utf-8").decode(bytes);
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

function checkTitle(title: string): void {
  const version = title.startsWith(FILE_TITLE) ? title.slice(FILE_TITLE.length) : "";
  if (!/^\d{1,9}$/.test(version)) throw new Refusal("That is not a Kastone game file.");
  if (Number(version) > FILE_VERSION) {
    throw new Refusal("The game file comes from a newer release. Update the app to read it.");
  }
}

function coverIn(line: string): Cover {
  const cover: Cover = JSON.parse(line);
  const { game, device } = cover;
  check([game.id, game.name, game.ruleset], [cover.time]);
  if (device) {
    const { seat, secret, order, view, notes, parcels } = device;
    check([seat.id, seat.name, secret], [order]);
    for (const { id, text, time } of notes) check([id, text], [time]);
    for (const { id, sealed } of parcels) check([id, sealed], []);
    const shown = view === null || (view as Partial<View>).game?.ruleset === game.ruleset;
    if (!(shown && /^[0-9a-f]{32}$/.test(secret) && ["gm", "player"].includes(seat.role))) {
      throw new TypeError("Not a seat");
    }
  }
  return cover;
}

/** Only what this device reads of it. The rest is for an engine to judge. */
function eventIn(line: string): Event {
  const event = read(line);
  check([event.game, event.seat, event.key, event.device, event.type], [event.count, event.order]);
  if (!(Array.isArray(event.because) && event.data instanceof Object)) {
    throw new TypeError("Not an event");
  }
  return event;
}

function check(texts: unknown[], numbers: unknown[]): void {
  if (texts.some((text) => typeof text !== "string") || !numbers.every(Number.isSafeInteger)) {
    throw new TypeError("Not of its shape");
  }
}

function digestOf(lines: readonly string[]): string {
  const digest = sha256.create();
  for (const line of lines) digest.update(utf8ToBytes(`${line}\n`));
  return bytesToHex(digest.digest());
}
