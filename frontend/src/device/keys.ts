// A seat's key, and the form in which a person types it. See webapp/engine/log/keys.py.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { ALPHABET, CODE_LENGTH } from "../records/common";
import { Refusal } from "./refusal";

export function derive(purpose: string, secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(`kastone ${purpose} ${secret}`)));
}

export function keyId(secret: string): string {
  return derive("key", secret).slice(0, 16);
}

export function invitationKey(secret: string): string {
  const number = BigInt(`0x${secret}${derive("check", secret).slice(0, 3)}`);
  const digits = [...number.toString(32).padStart(CODE_LENGTH, "0")];
  const letters = digits.map((digit) => ALPHABET[Number.parseInt(digit, 32)]).join("");
  return letters.replace(/.{4}(?=.)/g, "$&-");
}

/** The key in an invitation, given as a link or typed. */
export function readInvitation(text: string): string {
  const typed = text.slice(text.lastIndexOf("=") + 1).toUpperCase();
  // Messaging apps escape spaces, and take a sentence's full stop for part of the link.
  const letters = typed
    .replace(/[-\s]|%20|[.,)!]+\s*$/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  if (letters.length !== CODE_LENGTH) {
    throw new Refusal(
      `An invitation has ${CODE_LENGTH} letters and digits; this has ${letters.length}.`,
    );
  }
  const digits = [...letters].map((letter) => ALPHABET.indexOf(letter));
  if (!digits.includes(-1)) {
    const number = digits.reduce((sum, digit) => (sum << 5n) + BigInt(digit), 0n);
    const secret = (number >> 12n).toString(16).padStart(32, "0");
    if (invitationKey(secret).replaceAll("-", "") === letters) return secret;
  }
  throw new Refusal("That invitation has a mistake in it. Check each letter and digit.");
}
