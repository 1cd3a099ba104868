// An event is a signed line of text, kept exactly as written. See webapp/engine/log/event.py.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Envelope } from "../records/common";

export interface Event extends Envelope {
  readonly id: string;
  readonly line: string;
}

export function sign(envelope: Envelope, secret: string): Event {
  const body = JSON.stringify(envelope, withSortedKeys);
  return read(signed(body, secret));
}

export function isSignedBy(line: string, secret: string): boolean {
  return line === signed(line.slice(33), secret);
}

export function read(line: string): Event {
  const body = line.slice(33);
  return { ...JSON.parse(body), id: bytesToHex(sha256(utf8ToBytes(body))).slice(0, 32), line };
}

export function sizeOf(line: string): number {
  return /^[ -~]*$/.test(line) ? line.length : utf8ToBytes(line).length;
}

function signed(body: string, secret: string): string {
  const signature = hmac(sha256, hexToBytes(secret), utf8ToBytes(body));
  return `${bytesToHex(signature).slice(0, 32)}.${body}`;
}

// Nothing in the log relies on key order. It lets the pocket be compared with Python byte for byte.
export function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
