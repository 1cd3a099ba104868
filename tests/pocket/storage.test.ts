// Bundles and tallies, against the plain list that they stand for.

import { expect, test } from "vitest";
import { type Bundle, bundled, type Kept, unbundled } from "../../frontend/src/device/bundles";
import { type Mark, marksIn, type Tally, tallied, unsentIn } from "../../frontend/src/device/tally";
import { chance } from "./chance";

const MARKS: readonly Mark[] = [
  { status: "sent", reason: "" },
  { status: "unsent", reason: "" },
  { status: "unsent", reason: "Not yet." },
  { status: "refused", reason: "Never." },
];

test("events come out of their bundles as they went in, however they arrived", () => {
  const below = chance(1);
  const events: Kept[] = [];
  const bundles: Bundle[] = [];
  for (let turn = 0; turn < 200; turn++) {
    const arrivals = Array.from({ length: 1 + below(below(9) ? 3 : 200) }, (_, index) => {
      const [count, line] = [events.length + index, "x".repeat(below(below(50) ? 600 : 99_000))];
      return { id: `${count}`, line, seat: "s", device: "d", count, order: 1 + below(1_000) };
    });
    events.push(...arrivals);
    bundles.push(...bundled("kit", arrivals, bundles.pop()));
  }
  expect(bundles.flatMap(unbundled)).toEqual(events.map((e, n) => ({ ...e, position: n + 1 })));
  expect(bundles.length).toBeLessThan(events.length / 10);
  for (const bundle of bundles) {
    const inside = unbundled(bundle);
    expect(bundle.order).toBe(Math.max(...inside.map(({ order }) => order)));
    if (inside.length > 1) expect(JSON.stringify(bundle).length).toBeLessThan(32_768);
  }
});

test("a tally gives back each event's mark, from any position", () => {
  const below = chance(2);
  const marks: Mark[] = [];
  let tally: Tally | undefined;
  for (let turn = 0; turn < 100; turn++) {
    const added = new Array<Mark>(below(5)).fill(MARKS[below(MARKS.length)] as Mark);
    marks.push(...added);
    tally = tallied("kit", added, tally);
    const after = below(marks.length + 2);
    expect(marksIn(tally, after)).toMatchObject(marks.slice(after));
    expect(unsentIn(tally)).toBe(marks.filter(({ status }) => status === "unsent").length);
  }
  const changes = marks.filter((mark, index) => mark !== marks[index - 1]);
  expect(tally?.runs).toHaveLength(changes.length);
});
