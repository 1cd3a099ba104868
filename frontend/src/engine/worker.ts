// Hosts the Python engine off the main thread. Each message is one call of webapp/engine/worker.py.

import type { PyodideInterface } from "pyodide";
import { below } from "../device/chance";

declare const ENGINE_PATHS: { runtime: string; rules: string }; // Written by the build.

type Call = (message: string) => string;

// Pyodide avoids a WebKit crash only if it sees "iPad", and an iPad's worker calls itself a Mac.
// Saying so in every browser means that the tests take the same path.
const agent = `${navigator.userAgent} iPad`;
Object.defineProperty(navigator, "userAgent", { value: agent });

const engine = start();

self.onmessage = async ({ data, ports }: MessageEvent<string>) => {
  try {
    ports[0]?.postMessage(JSON.parse((await engine)(data)));
  } catch (error) {
    ports[0]?.postMessage({ crash: String(error) });
  }
};

async function start(): Promise<Call> {
  const site = new URL("..", self.location.href);
  const indexURL = new URL(ENGINE_PATHS.runtime, site).href;
  const rules = fetch(new URL(ENGINE_PATHS.rules, site)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
  const pyodide: PyodideInterface = await loadPyodide({
    indexURL,
    stdLibURL: `${indexURL}stdlib.zip`,
  });
  pyodide.FS.writeFile("/rules.zip", new Uint8Array(await rules));
  pyodide.runPython("import sys; sys.path.insert(0, '/rules.zip')");
  const worker = pyodide.pyimport("webapp.engine.worker").Worker((limit: number) => below(limit));
  return (message) => worker.call(message);
}
