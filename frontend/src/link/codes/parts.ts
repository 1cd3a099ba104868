// Sending only the changed parts of a view. The phone names the parts that it has by short hashes,
// and the GM's device puts a part's hash in its place wherever it can.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { withSortedKeys } from "../../device/event";
import { Refusal } from "../../device/refusal";

/** Below this many characters a part costs less to send than to ask about. */
const WORTH_NAMING = 160;
const DEEPEST = 5;
/** No view has a key like this, as no field's name can hold the sign. */
const SAME = "=";

/** Every part that is worth naming, by its hash. */
export function partsOf(value: unknown, depth = 0, found = new Map<string, unknown>()) {
  const hash = depth <= DEEPEST && hashOf(value);
  if (hash) {
    found.set(hash, value);
    for (const inner of Object.values(value as object)) partsOf(inner, depth + 1, found);
  }
  return found;
}

export function withoutKnown(value: unknown, known: ReadonlySet<string>, depth = 0): unknown {
  const hash = depth <= DEEPEST && hashOf(value);
  if (!hash) return value;
  if (known.has(hash)) return { [SAME]: hash };
  return mapped(value as object, (inner) => withoutKnown(inner, known, depth + 1));
}

export function withKnown(value: unknown, parts: ReadonlyMap<string, unknown>, depth = 0): unknown {
  if (value === null || typeof value !== "object" || depth > DEEPEST) return value;
  if (!(SAME in value) || Object.keys(value).length > 1) {
    return mapped(value, (inner) => withKnown(inner, parts, depth + 1));
  }
  const part = parts.get(String(value[SAME]));
  if (part) return part;
  throw new Refusal("This phone has changed since it showed its code. Show the GM a new one.");
}

function hashOf(value: unknown): string | null {
  if (value === null || typeof value !== "object") return null;
  // Sorted, since the server, the engine and the pocket each write keys in an order of their own.
  const text = JSON.stringify(value, withSortedKeys);
  return text.length < WORTH_NAMING ? null : bytesToHex(sha256(utf8ToBytes(text))).slice(0, 10);
}

function mapped(value: object, change: (inner: unknown) => unknown): object {
  if (Array.isArray(value)) return value.map((inner) => change(inner));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, change(inner)]));
}
