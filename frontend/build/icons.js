// Phones want their home-screen icons as PNG.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** @param {string} source @returns {Promise<[string, Uint8Array][]>} */
export async function drawIcons(source) {
  await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  const svg = readFileSync(source, "utf8");
  return [180, 192, 512].map((size) => [
    `icon-${size}.png`,
    new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng(),
  ]);
}
