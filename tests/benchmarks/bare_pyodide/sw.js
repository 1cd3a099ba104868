const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const FILES = ["./", "page.js", "worker.js", "stdlib.zip", ...RUNTIME];

addEventListener("install", (event) => {
  event.waitUntil(caches.open("floor").then((cache) => cache.addAll(FILES)));
});
addEventListener("fetch", (event) => event.respondWith(caches.match(event.request)));
