/** With a true minus sign. */
export function minus(number: number): string {
  return String(number).replace("-", "−");
}

/** A blank field as the engine's "none". */
export function orNull(number: number | null): number | null {
  return Number.isNaN(number) ? null : number;
}

/** Without the fields that were left blank. */
export function filled(numbers: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(numbers).filter(([, one]) => !Number.isNaN(one)));
}
