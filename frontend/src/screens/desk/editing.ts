// What a GM has typed and not yet saved. It outlives its screen, since a GM is often interrupted.

import { signal } from "@preact/signals";
import { type Binder, changed } from "../../ui/draft";
import { heldNow } from "./command";
import { rebased } from "./rebased";

export interface Editing<R> {
  /** The record as it is stored now, with what was typed laid over it. */
  readonly draft: R;
  /** Only what differs, so that saving cannot undo what another GM changed meanwhile. */
  readonly changes: Partial<R>;
  readonly field: Binder<R>;
  readonly change: (some: Partial<R>) => void;
  readonly forget: () => void;
}

/** A record as it was stored when it was last typed in, and as the typing left it. */
interface Typed<R = object> {
  readonly before: R;
  readonly after: R;
}

const typed = signal<Record<string, Typed | undefined>>({});

/** `name` tells this record from the game's others. */
export function editing<R extends object>(name: string, stored: R): Editing<R> {
  const key = keyOf(name);
  const latest = (): R => {
    const { before = stored, after = stored } = (typed.value[key] ?? {}) as Partial<Typed<R>>;
    return rebased(before, after, stored);
  };
  const draft = latest();
  const change = (some: object) => {
    typed.value = { ...typed.value, [key]: { before: stored, after: { ...latest(), ...some } } };
  };
  return {
    draft,
    changes: changed(stored, draft),
    field: (part) => ({ value: draft[part], onChange: (value) => change({ [part]: value }) }),
    change,
    forget: () => forgetEditing(name),
  };
}

export function forgetEditing(name: string): void {
  typed.value = { ...typed.value, [keyOf(name)]: undefined };
}

function keyOf(name: string): string {
  return `${heldNow().holder} ${name}`;
}
