// Packs Pyodide and the Python engine for a GM's device. All Python is compiled beforehand, by the
// very Pyodide that will run it, which makes the start about four times quicker.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadPyodide, version } from "pyodide";

const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const compiler = readFileSync(join(import.meta.dirname, "precompile.py"), "utf8");

/** @param {...(string | Uint8Array)} parts */
export function hash(...parts) {
  const digest = createHash("sha256");
  for (const part of parts) digest.update(part);
  return digest.digest("hex").slice(0, 12);
}

/** @param {string} root @param {string} python */
export async function packEngine(root, python) {
  const runtime = join(root, "node_modules/pyodide");
  const locate = "import marshmallow; print(marshmallow.__path__[0])";
  const marshmallow = execFileSync(python, ["-c", locate], { encoding: "utf8" }).trim();

  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/runtime", runtime);
  pyodide.mountNodeFS("/source/webapp", join(root, "webapp"));
  pyodide.mountNodeFS("/source/marshmallow", marshmallow);
  pyodide.runPython(compiler);
  /** @param {string} call @returns {Uint8Array} */
  const compile = (call) => pyodide.runPython(call).toJs();

  const folder = `engine/pyodide-${hash(version, compiler)}/`;
  const cached = join(root, "node_modules/.cache", folder, "stdlib.zip");
  if (!existsSync(cached)) {
    mkdirSync(dirname(cached), { recursive: true });
    writeFileSync(`${cached}.part`, compile("standard_library()"));
    renameSync(`${cached}.part`, cached);
  }
  const rules = compile("rules()");
  const paths = { runtime: folder, rules: `engine/rules-${hash(rules)}.zip` };

  /** @type {Map<string, Uint8Array>} */
  const files = new Map(RUNTIME.map((name) => [folder + name, readFileSync(join(runtime, name))]));
  files.set(`${folder}stdlib.zip`, readFileSync(cached)).set(paths.rules, rules);
  return { paths, files };
}
