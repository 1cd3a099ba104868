import { bytesToHex } from "@noble/hashes/utils.js";

const SPAN = 2 ** 32;

/** A whole number from 0 up to `limit`, each equally likely. */
export function below(limit: number, word = randomWord): number {
  // The last, partial run of `limit` values would favour small results, so it is drawn again.
  const fair = SPAN - (SPAN % limit);
  for (;;) {
    const value = word();
    if (value < fair) return value % limit;
  }
}

export function token(bytes: number): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

function randomWord(): number {
  return new DataView(crypto.getRandomValues(new Uint8Array(4)).buffer).getUint32(0);
}
