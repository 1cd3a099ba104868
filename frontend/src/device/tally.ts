// What has become of each of a seat's events. Neighbours mostly fare alike, so it is kept as runs,
// and marking a thousand events as sent is one small write.

export interface Mark {
  /** Sent events are kept too, so that a restored server can be refilled. */
  readonly status: "unsent" | "sent" | "refused";
  readonly reason: string;
}

interface Run extends Mark {
  readonly length: number;
}

export interface Tally {
  readonly holder: string;
  readonly runs: readonly Run[];
}

/** `tally` with a mark for each event that is added. */
export function tallied(holder: string, marks: readonly Mark[], tally?: Tally): Tally {
  const runs = (tally?.runs ?? []).map((run) => ({ ...run }));
  for (const { status, reason } of marks) {
    const last = runs.at(-1);
    if (last?.status === status && last.reason === reason) last.length++;
    else runs.push({ status, reason, length: 1 });
  }
  return { holder, runs };
}

/** One for each event after a position. */
export function marksIn(tally: Tally | undefined, after = 0): Mark[] {
  let passed = 0;
  return (tally?.runs ?? []).flatMap((run) => {
    passed += run.length;
    return new Array<Mark>(Math.max(0, Math.min(run.length, passed - after))).fill(run);
  });
}

export function unsentIn(tally: Tally | undefined): number {
  const unsent = (tally?.runs ?? []).filter(({ status }) => status === "unsent");
  return unsent.reduce((sum, { length }) => sum + length, 0);
}
