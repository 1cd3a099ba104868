// Lines of text to and from Python. Both ends block, so nothing ever happens in another order.

import { readSync, writeFileSync } from "node:fs";

const PIPE = Number(process.argv[2]);
const chunk = Buffer.alloc(1 << 18);

/** Ends the process once Python has closed its end. */
export function ask(line: string): string {
  writeFileSync(PIPE, `${line}\n`);
  const parts: string[] = [];
  while (!parts.at(-1)?.endsWith("\n")) {
    const size = readSync(PIPE, chunk);
    if (!size) process.exit();
    parts.push(chunk.toString("latin1", 0, size)); // Python's JSON is all ASCII.
  }
  return parts.join("");
}
