// Packs Pyodide and the Python engine for a GM's device. Python is started here, with the engine
// imported, and its memory is saved. A device restores that memory and has nothing left to import.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";

const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const compiler = fs.readFileSync(join(import.meta.dirname, "precompile.py"), "utf8");

// The memory must be that of a Pyodide on the same path as the devices'. See src/engine/worker.ts.
Object.defineProperty(globalThis, "navigator", { value: { userAgent: "iPad" } });

/** @param {...(string | Uint8Array)} parts */
export function hash(...parts) {
  const digest = createHash("sha256");
  for (const part of parts) digest.update(part);
  return digest.digest("hex").slice(0, 12);
}

/** @param {string} root @param {string} python */
export async function packEngine(root, python) {
  const runtime = join(root, "node_modules/pyodide");
  const cache = join(root, "node_modules/.cache/kastone");
  /** @param {string} name */
  const installed = (name) =>
    execFileSync(python, ["-c", `import ${name}; print(${name}.__path__[0])`], {
      encoding: "utf8",
    }).trim();
  const chardet = installed("chardet");
  const imported = { marshmallow: installed("marshmallow"), tomli_w: installed("tomli_w") };

  const folder = `engine/pyodide-${hash(version, compiler, ...sourcesIn(chardet))}/`;
  const library = join(cache, folder, "stdlib.zip");
  const stdlib = await cached(library, () => compileLibrary(runtime, chardet));

  const sources = [join(root, "webapp/engine"), ...Object.values(imported)].flatMap(sourcesIn);
  for (const module of ["letters", "offered"]) {
    sources.push(fs.readFileSync(join(root, `webapp/${module}.py`)));
  }
  const name = `rules-${hash(folder, fs.readFileSync(import.meta.filename), ...sources)}.bin`;
  const rules = await cached(join(cache, "rules", name), () =>
    saveMemory(library, { webapp: join(root, "webapp"), ...imported }),
  );

  const size = rules.readUInt32LE(rules.length - 4); // A gzip file ends with that of its content.
  const paths = { runtime: folder, rules: `engine/${name}`, size };
  /** @type {Map<string, Uint8Array>} */
  const files = new Map(RUNTIME.map((one) => [folder + one, fs.readFileSync(join(runtime, one))]));
  files.set(`${folder}stdlib.zip`, stdlib).set(paths.rules, rules);
  return { paths, files };
}

/**
 * What is imported only when it is needed: a few of Python's own modules, and chardet.
 * @param {string} runtime @param {string} chardet
 */
async function compileLibrary(runtime, chardet) {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/runtime", runtime);
  pyodide.mountNodeFS("/chardet", chardet);
  return pyodide.runPython(`${compiler}\nstandard_library()`).toJs();
}

/** @param {string} stdLibURL @param {Record<string, string>} packages */
async function saveMemory(stdLibURL, packages) {
  // Left to itself, it would record where this script lies.
  const pyodide = await loadPyodide({ stdLibURL, _makeSnapshot: true, _sysExecutable: "python" });
  for (const [name, path] of Object.entries(packages)) pyodide.mountNodeFS(`/source/${name}`, path);
  pyodide.runPython(`${compiler}\nload_engine()`);
  return gzipSync(pyodide.makeMemorySnapshot());
}

/** Each Python file's name, then its content. @param {string} folder */
function sourcesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return names
    .filter((name) => name.endsWith(".py"))
    .flatMap((name) => [name, fs.readFileSync(join(folder, name))]);
}

/**
 * A file that is slow to make, alone in its folder.
 * @param {string} path @param {() => Promise<Uint8Array>} make
 */
async function cached(path, make) {
  if (!fs.existsSync(path)) {
    fs.rmSync(dirname(path), { recursive: true, force: true });
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(`${path}.part`, await make());
    fs.renameSync(`${path}.part`, path);
  }
  return fs.readFileSync(path);
}
