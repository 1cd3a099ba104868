// What the engine's `Cipher` asks of its host (see webapp/engine/play/cipher.py), for the worker and for
// the pocket. Not WebCrypto, whose every call is a promise: neither of them can wait.

import { gcm } from "@noble/ciphers/aes.js";
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { sha256 } from "@noble/hashes/sha2.js";

export const cipher = {
  encrypt(key: Uint8Array, nonce: Uint8Array, plain: Uint8Array): Uint8Array {
    return gcm(key, nonce).encrypt(plain);
  },

  decrypt(key: Uint8Array, nonce: Uint8Array, sealed: Uint8Array): Uint8Array | undefined {
    try {
      return gcm(key, nonce).decrypt(sealed);
    } catch {
      return undefined;
    }
  },

  stretch(words: Uint8Array, salt: Uint8Array, rounds: number): Uint8Array {
    return pbkdf2(sha256, words, salt, { c: rounds, dkLen: 32 });
  },
};
