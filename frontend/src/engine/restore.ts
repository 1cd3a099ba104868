// Starts Pyodide from the memory that the build saved. Pyodide calls this experimental, which is
// one more reason why its version is pinned.

import type { PyodideConfig, PyodideInterface } from "pyodide";

type Settings = Parameters<NonNullable<PyodideConfig["createPyodideModule"]>>[0];

export async function restore(runtime: URL, saved: URL): Promise<PyodideInterface> {
  const [packed, { loadPyodide }, { default: createModule }] = await Promise.all([
    fetch(saved).then((response) => response.arrayBuffer()),
    import(/* @vite-ignore */ `${runtime}pyodide.mjs`),
    import(/* @vite-ignore */ `${runtime}pyodide.asm.mjs`),
  ]);
  // A gzip file ends with the size of its content.
  const memory = new Uint8Array(new DataView(packed).getUint32(packed.byteLength - 4, true));
  return loadPyodide({
    indexURL: runtime.href,
    stdLibURL: `${runtime}stdlib.zip`,
    _loadSnapshot: memory,
    // Pyodide reads the memory only after this, so it is filled while the browser compiles.
    async createPyodideModule(settings: Settings) {
      const [module] = await Promise.all([createModule(settings), inflate(packed, memory)]);
      module._emscripten_resize_heap(memory.length); // Pyodide does not make room by itself.
      return module;
    },
  });
}

async function inflate(packed: ArrayBuffer, into: Uint8Array): Promise<void> {
  let filled = 0;
  const write = (chunk: Uint8Array) => {
    into.set(chunk, filled);
    filled += chunk.length;
  };
  await new Response(packed).body
    ?.pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(new WritableStream({ write }));
}
