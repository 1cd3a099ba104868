import type { Options } from "../../ui/choices";
import { capital } from "../../ui/words";

export interface Named {
  readonly id: string;
  readonly name: string;
}

export function byName(list: readonly Named[]): Options<string> {
  return list.map(({ id, name }) => [id, name]);
}

export function titled<T extends string>(words: readonly T[]): Options<T> {
  return words.map((word) => [word, capital(word)]);
}
