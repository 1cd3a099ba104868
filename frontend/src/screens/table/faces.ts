import type { Die } from "../../records/table";
import { numberIn } from "../../ui/fields";

const FATE_SIGNS: Record<string, string> = { "+": "1", "-": "-1", "−": "-1" };

/** Faces as people type them. What is no face goes on, for the engine to refuse. */
export function facesIn(text: string, die: Die): number[] {
  const words = text.normalize("NFKC").split(/[\s,;.]+/);
  // Where every face is one character, "41235" and "++0-" need no spaces.
  const run = die.lowest < 0 ? /^[-+−0]+$/ : die.highest < 10 ? /^\d+$/ : null;
  return words
    .filter(Boolean)
    .flatMap((word) => (run?.test(word) ? [...word] : [word]))
    .map((word) => numberIn((die.lowest < 0 && FATE_SIGNS[word]) || word));
}
