// Starts Pyodide from the memory that the build saved. Pyodide calls this experimental, which is
// one more reason why its version is pinned.

import type { PyodideConfig, PyodideInterface } from "pyodide";

type Settings = Parameters<NonNullable<PyodideConfig["createPyodideModule"]>>[0];

export async function restore(runtime: URL, saved: URL): Promise<PyodideInterface> {
  const memory = inflated(saved);
  memory.catch(() => {}); // It is awaited below, unless the scripts fail first.
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(/* @vite-ignore */ `${runtime}pyodide.mjs`),
    import(/* @vite-ignore */ `${runtime}pyodide.asm.mjs`),
  ]);
  return loadPyodide({
    indexURL: runtime.href,
    stdLibURL: `${runtime}stdlib.zip`,
    _loadSnapshot: memory,
    // Pyodide does not make room for a memory that has outgrown its first size.
    async createPyodideModule(settings: Settings) {
      const module = await createModule(settings);
      module._emscripten_resize_heap((await memory).byteLength);
      return module;
    },
  });
}

async function inflated(address: URL): Promise<ArrayBuffer> {
  const { body } = await fetch(address);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
