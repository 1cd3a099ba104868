// Prints how many frames a loop shows, on average, before a camera that misses some has the whole.

import { Collector, framesOf, sparesFor } from "../../frontend/src/link/codes/frames";
import { chance } from "./chance";
import { coder } from "./coder";

const [parts = 0, percentMissed = 0, scans = 0] = process.argv.slice(2).map(Number);
const below = chance(1);
const frames = framesOf(
  "01234567",
  Uint8Array.from({ length: parts * 280 }, () => below(256)),
);

function meanShown(loop: string[]): number {
  let shown = 0;
  for (let scan = 0; scan < scans; scan++) {
    const collector = new Collector();
    for (let place = below(loop.length), whole = false; !whole; place++, shown++) {
      const frame = loop[place % loop.length] ?? "";
      whole = below(100) >= percentMissed && "bytes" in collector.add(frame, null, coder);
    }
  }
  return shown / scans;
}

const spares = sparesFor(frames, coder);
const [plain, coded] = [meanShown(frames), meanShown([...frames, ...spares])];
console.log(JSON.stringify({ parts: frames.length, spares: spares.length, plain, coded }));
