// A sheet leaves out what is blank, where a number field holds a blank.

import type { Bound } from "../../../ui/draft";
import { BLANK } from "../../../ui/fields";
import { filled, orNull } from "../../table/numbers";

export function entry({ value, onChange }: Bound<Record<string, number>>, key: string) {
  return {
    value: value[key] ?? BLANK,
    onChange: (number: number) => onChange(filled({ ...value, [key]: number })),
  };
}

export function optional({ value, onChange }: Bound<number | null>) {
  return { value, onChange: (number: number) => onChange(orNull(number)) };
}

export function keysOf<T extends object>(record: T): (keyof T & string)[] {
  return Object.keys(record) as (keyof T & string)[];
}
