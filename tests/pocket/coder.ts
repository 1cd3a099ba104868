// The app's erasure coder, read from the disk instead of fetched.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadCoder } from "../../frontend/src/link/codes/erasure";

const path = createRequire(import.meta.url).resolve("raptorq/raptorq_bg.wasm");

export const coder = await loadCoder(readFileSync(path));
