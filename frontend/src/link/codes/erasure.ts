// RaptorQ (RFC 6330), which makes spare parts, and the whole from any large enough set of parts.

import { concatBytes } from "@noble/hashes/utils.js";
import start, { Decoder, Encoder, type InitInput } from "raptorq/raptorq.js";

/** Before each packet: its block, of which a code has one, and its index. */
const PACKET_ID = 4;

const coder = {
  /** The `count` parts that follow those of `bytes` itself. */
  spares(bytes: Uint8Array, size: number, count: number): Uint8Array[] {
    return repairs(bytes, size, count).map((packet) => packet.subarray(PACKET_ID));
  },

  /** Null if these do not settle it. About one time in 200, that takes one more than it has parts. */
  whole(parts: readonly { index: number; part: Uint8Array }[], size: number, length: number) {
    const own = Math.ceil(length / size);
    const gap = firstRepairId(own) - own;
    const decoder = Decoder.with_defaults(BigInt(length), size);
    try {
      for (const { index, part } of parts) {
        const id = index < own ? index : index + gap;
        const padding = new Uint8Array(size - part.length);
        const bytes = decoder.decode(concatBytes(Uint8Array.of(0, 0, id >> 8, id), part, padding));
        if (bytes) return bytes;
      }
      return null;
    } finally {
      decoder.free();
    }
  },
};
export type Coder = typeof coder;

function repairs(bytes: Uint8Array, size: number, count: number): Uint8Array[] {
  const encoder = Encoder.with_defaults(bytes, size);
  const packets = encoder.encode(count);
  encoder.free();
  return packets.slice(-count);
}

/** The library numbers repairs from past its own padding. Frames number them as the RFC does. */
function firstRepairId(parts: number): number {
  const [[, , high = 0, low = 0] = []] = repairs(new Uint8Array(parts * 64), 64, 1);
  return high * 256 + low;
}

let loading: Promise<unknown> | undefined;

/** A browser fetches the `module`, which is cached with the app. Until then, a loop is plain. */
export async function loadCoder(module?: InitInput): Promise<Coder> {
  loading ??= start(module).catch((error) => {
    loading = undefined;
    throw error;
  });
  await loading;
  return coder;
}
