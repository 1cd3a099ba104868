// Starts Pyodide from the memory that the build saved. Pyodide calls this experimental, which is
// one more reason why its version is pinned.

import type { PyodideConfig, PyodideInterface } from "pyodide";

type Settings = Parameters<NonNullable<PyodideConfig["createPyodideModule"]>>[0];

/** `size` is that of the memory once it is inflated. */
export async function restore(
  runtime: URL,
  library: URL,
  saved: URL,
  size: number,
): Promise<PyodideInterface> {
  const memory = new Uint8Array(size);
  const filled = fetch(saved).then((response) => inflate(response, memory));
  const started = start(runtime, library, memory, filled);
  // A file that cannot be read must fail the start, and not leave it hanging.
  return (await Promise.all([started, filled]))[0];
}

async function start(runtime: URL, library: URL, memory: Uint8Array, filled: Promise<void>) {
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(/* @vite-ignore */ `${runtime}pyodide.mjs`),
    import(/* @vite-ignore */ `${runtime}pyodide.asm.mjs`),
  ]);
  return loadPyodide({
    indexURL: runtime.href,
    stdLibURL: library.href,
    _loadSnapshot: memory,
    // Pyodide reads the memory only after this, so it is filled while the browser compiles.
    async createPyodideModule(settings: Settings) {
      const [module] = await Promise.all([createModule(settings), filled]);
      module._emscripten_resize_heap(memory.length); // Pyodide does not make room by itself.
      return module;
    },
  });
}

async function inflate(packed: Response, into: Uint8Array): Promise<void> {
  if (!packed.ok) throw new Error(`${packed.url} answered ${packed.status}`);
  let filled = 0;
  const write = (chunk: Uint8Array) => {
    into.set(chunk, filled);
    filled += chunk.length;
  };
  await packed.body
    ?.pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(new WritableStream({ write }));
}
