import { loadPyodide } from "./pyodide.mjs";

const here = new URL(".", location.href).href;
await loadPyodide({ indexURL: here, stdLibURL: `${here}stdlib.zip` });
postMessage("ready");
