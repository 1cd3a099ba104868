// Writes compressed copies beside a built file, for webapp/api/pages.py to choose among.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { CACHE, cached, hash } from "./cache.js";

const ALREADY_PACKED = /\.(png|zip|bin)$/;
const LARGE = 200_000; // Only the libraries are, and they seldom change.

/** @type {Record<string, (bytes: Uint8Array) => Promise<Uint8Array>>} */
const CODINGS = {
  gz: (bytes) => promisify(gzip)(bytes),
  br: (bytes) =>
    promisify(brotliCompress)(bytes, {
      params: {
        // The best quality would take half a minute over Pyodide, to save 2% of a GM's download.
        [constants.BROTLI_PARAM_QUALITY]: bytes.length > 2_000_000 ? 9 : 11,
        [constants.BROTLI_PARAM_LGWIN]: 24,
      },
    }),
};

/** Resolves to the file's size in bytes: as it is, and at its smallest. @param {string} file */
export async function compress(file) {
  const bytes = readFileSync(file);
  const copies = Object.entries(ALREADY_PACKED.test(file) ? {} : CODINGS).map(
    async ([suffix, pack]) => {
      const kept = () => join(CACHE, `${basename(file)}.${suffix}`, hash(bytes, String(pack)));
      const copy = await (bytes.length > LARGE ? cached(kept(), () => pack(bytes)) : pack(bytes));
      if (copy.length < bytes.length) writeFileSync(`${file}.${suffix}`, copy);
      return copy.length;
    },
  );
  return [bytes.length, Math.min(bytes.length, ...(await Promise.all(copies)))];
}
