// A GM's word to one seat, which nobody asked for: a game's own body, sealed for that seat.

import { keyId } from "../../device/keys";
import { Refusal } from "../../device/refusal";
import { framesOf } from "./frames";
import { type Plain, packSealed, plainIn, type Sealed } from "./packing";

export async function wordFrames(game: string, secret: string, body: Plain): Promise<string[]> {
  return framesOf(game, await packSealed("word", secret, body));
}

export async function readWord(code: Sealed, secret: string): Promise<Plain> {
  if (code.key !== keyId(secret))
    throw new Refusal("That code is sealed for someone else. Nothing was changed.");
  return plainIn(await code.open(secret));
}
