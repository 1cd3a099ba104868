// For a phone of release 0.1.0, which names the parts of its view by short hashes. The GM's device
// puts a part's hash in its place wherever it can.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { withSortedKeys } from "../../device/event";

const WORTH_NAMING = 160;
const DEEPEST = 5;

export function withoutKnown(value: unknown, known: ReadonlySet<string>, depth = 0): unknown {
  const hash = depth <= DEEPEST && hashOf(value);
  if (!hash) return value;
  if (known.has(hash)) return { "=": hash };
  const shortened = (inner: unknown) => withoutKnown(inner, known, depth + 1);
  if (Array.isArray(value)) return value.map(shortened);
  const fields = Object.entries(value as object);
  return Object.fromEntries(fields.map(([key, inner]) => [key, shortened(inner)]));
}

function hashOf(value: unknown): string | null {
  if (value === null || typeof value !== "object") return null;
  const text = JSON.stringify(value, withSortedKeys);
  return text.length < WORTH_NAMING ? null : bytesToHex(sha256(utf8ToBytes(text))).slice(0, 10);
}
