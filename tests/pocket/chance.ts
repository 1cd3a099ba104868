// Seeded input for the tests that try many cases.

/** A seeded source of whole numbers below a limit. */
export function chance(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
export type Below = ReturnType<typeof chance>;

const ODD_VALUES = [undefined, null, true, -1, 0.5, 2 ** 53, "", "x", "\ud800", [], [null], {}];

/** A copy of some JSON, with one value at any depth left out or replaced by an odd one. */
export function warped(value: unknown, below: Below): unknown {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  const key = keys[below(keys.length + 1)];
  if (key === undefined) return ODD_VALUES[below(ODD_VALUES.length)];
  const inner = warped((value as Record<string, unknown>)[key], below);
  return Object.assign(structuredClone(value) as object, { [key]: inner });
}
