// A record that a form is filling in.

import { useState } from "preact/hooks";

export interface Bound<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** `field("name")` gives a control its value and its way to change it. */
export type Binder<R> = <K extends keyof R>(key: K) => Bound<R[K]>;

export function useDraft<R extends object>(initial: R): [R, Binder<R>, (draft: R) => void] {
  const [draft, setDraft] = useState(initial);
  const field: Binder<R> = (key) => ({
    value: draft[key],
    onChange: (value) => setDraft((latest) => ({ ...latest, [key]: value })),
  });
  return [draft, field, setDraft];
}

export function useBound<T>(initial: T): Bound<T> {
  const [value, onChange] = useState(initial);
  return { value, onChange };
}

export function fieldsOf<R extends object>({ value, onChange }: Bound<R>): Binder<R> {
  return (key) => ({ value: value[key], onChange: (part) => onChange({ ...value, [key]: part }) });
}

/** Only what the form changed, so that it cannot undo what another GM changed meanwhile. */
export function changed<R extends object>(before: R, after: R): Partial<R> {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(before[key as keyof R]);
  return Object.fromEntries(Object.entries(after).filter(differs)) as Partial<R>;
}
