import { useId } from "preact/hooks";
import type { Colour } from "../records/stones";

export interface Handful {
  readonly colour: Colour;
  readonly stones: number;
}

const MOST_SHOWN = 60;
const CLOTH =
  "M82 54C50 68 10 104 12 150c2 36 42 46 88 46s86-10 88-46c2-46-38-82-70-96l21-35c-6-9-15-2-22-9s-13 1-19-2-10 6-19 3-13 2-19 8z";
const FOLDS =
  "M90 52L76 16l9 4zM99 52l-2-40 6 6zM109 52l13-36 2 8zM84 58C62 72 44 88 34 106c14-16 30-32 50-48zM94 60c-6 8-11 15-14 24l7-2zM106 60c7 7 12 15 15 24l-8-2zM117 58c22 13 41 31 51 50-15-16-31-34-51-50z";
/** The cut-away, through which the stones show. */
const WINDOW = { cx: 100, cy: 137, rx: 70, ry: 47 };

/** A cloth bag, cut away to show its stones. A very full one shows them in proportion. */
export function Bag({ of }: { of: readonly Handful[] }) {
  const id = useId();
  const tints = mixed(of);
  const { r, places } = heap(tints.length);
  const disc = ({ x, y }: Place) => `M${x - r} ${y}a${r} ${r} 0 1 0 0-.01z`;
  const glint = ({ x, y }: Place) =>
    `M${x - r * 0.52} ${y - r * 0.34}q${r * 0.1} ${-r * 0.24} ${r * 0.36} ${-r * 0.3}`;
  return (
    <svg class="bag" viewBox="0 0 200 200" aria-hidden="true">
      <radialGradient id={`${id}cloth`} cx=".34" cy=".36" r=".78">
        <stop stop-color="var(--cloth)" />
        <stop offset="1" stop-color="var(--cloth-shade)" />
      </radialGradient>
      {/* Glass gathers its light on the side away from the lamp. */}
      <radialGradient id={`${id}glass`} cx=".6" cy=".74" r=".8">
        <stop stop-color="#fff" stop-opacity=".55" />
        <stop offset=".42" stop-color="#fff" stop-opacity="0" />
        <stop offset=".42" stop-opacity="0" />
        <stop offset="1" stop-opacity=".6" />
      </radialGradient>
      <path d={CLOTH} fill={`url(#${id}cloth)`} />
      <path d={FOLDS} fill="var(--cloth-shade)" fill-opacity=".6" />
      <ellipse {...WINDOW} fill="var(--lining)" />
      <ellipse {...WINDOW} rx={WINDOW.rx + 4} ry={WINDOW.ry + 4} class="stitches" />
      <path class="cord" d="M80 52q20 7 40 0M79 57q21 8 42 0q20-5 30 13M121 57q12 6 12 20" />
      <path class="cord" d="M152 72h0M133 79h0" style={{ strokeWidth: 7 }} />
      {[...new Set(tints)].map((tint) => (
        <path
          key={tint}
          fill={tint}
          d={places
            .filter((_, at) => tints[at] === tint)
            .map(disc)
            .join("")}
        />
      ))}
      {places.map(({ x, y }, at) => (
        <circle key={at} cx={x} cy={y} r={r} fill={`url(#${id}glass)`} />
      ))}
      <path class="glints" d={places.map(glint).join("")} stroke-width={r / 4.5} />
    </svg>
  );
}

interface Place {
  readonly x: number;
  readonly y: number;
}

/** The largest stones that fit, lying as they would fall: in a low mound, and not quite in rows. */
function heap(count: number): { r: number; places: Place[] } {
  for (let r = 12; ; r *= 0.94) {
    const [wide, high] = [WINDOW.rx - r, WINDOW.ry - r];
    const places: Place[] = [];
    for (let row = 0, y = high * 0.86; y > -high; row++, y -= r * 1.78) {
      for (let x = (row % 2 ? -21 : -20) * r; x < wide; x += 2 * r) {
        if (Math.hypot(x / wide, y / high) <= 1.06) places.push({ x, y });
      }
    }
    if (places.length < count) continue;
    const height = ({ x, y }: Place) => Math.abs(x) / 4 - y;
    places.sort((a, b) => height(a) - height(b));
    const settled = ({ x, y }: Place, at: number) => ({
      x: WINDOW.cx + x + (Math.sin(at * 7) * r) / 12,
      y: WINDOW.cy + y + (Math.cos(at * 5) * r) / 9,
    });
    return { r: r * 0.95, places: places.slice(0, count).map(settled) };
  }
}

function mixed(handfuls: readonly Handful[]): string[] {
  const scale = Math.min(1, MOST_SHOWN / totalOf(handfuls));
  return handfuls
    .flatMap(({ colour, stones }) => Array<string>(Math.ceil(stones * scale)).fill(colour.tint))
    .map((tint, place) => ({ tint, order: Math.sin(place * place) }))
    .sort((a, b) => a.order - b.order)
    .map(({ tint }) => tint);
}

export function totalOf(handfuls: readonly Handful[]): number {
  return handfuls.reduce((total, { stones }) => total + stones, 0);
}
