// Bundles the shipped modules once, and then runs devices for the Python process that started it.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const require = createRequire(import.meta.url);
const beside = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * The only two changes to what ships: the engine is across a pipe, and Python sets two figures.
 * @type {import("rolldown").Plugin}
 */
const standIns = {
  name: "stand-ins",
  resolveId: (name) => (/\/python$/.test(name) ? beside("python.ts") : null),
  transform: (code) =>
    code.replace(/(?<=export const (PAGE_EVENTS|CLUE_ROUNDS) = )\d+/g, "tuning.$1"),
};

/** Each call of the result makes the modules anew, as a page load does. Libraries are shared. */
async function bundled(/** @type {string} */ entry) {
  const { output } = await build({
    input: beside(entry),
    external: /^[@\w][\w:@/.-]+$/,
    plugins: [standIns],
    write: false,
    output: { format: "cjs", codeSplitting: false },
  });
  const run = new Function("require", "exports", `${output[0].code}\nreturn exports;`);
  return () => run(require, {});
}

const [openApp, openRunner] = await Promise.all([bundled("taps.ts"), bundled("runner.ts")]);
openRunner().serve(openApp);
