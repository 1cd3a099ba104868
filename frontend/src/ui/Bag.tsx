import { useId } from "preact/hooks";
import type { Colour } from "../records/lives";
import { describeColour, Stone } from "./Stone";
import { percent } from "./words";

export interface Share {
  readonly owner: string;
  readonly colour: Colour;
  readonly stones: number;
  /** Why there are that many, where it is not plain. */
  readonly working?: string;
}

const MOST_SHOWN = 60;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
const BELLY = "M80 52C46 70 14 108 16 148c2 38 40 48 84 48s82-10 84-48c2-40-30-78-64-96z";
const RUFFLE = "M80 52L58 14c10-9 17 3 27-4s19 2 29-2 19 8 28 6l-22 38z";

/** A cloth bag, cut away to show its stones. A very full one shows them in proportion. */
export function Bag({ shares }: { shares: readonly Share[] }) {
  const id = useId();
  const stones = mixed(shares);
  const reach = Math.sqrt(Math.max(stones.length, 9));
  return (
    <svg class="bag" viewBox="0 0 200 200" aria-hidden="true">
      <radialGradient id={`${id}cloth`} cx=".38" cy=".3" r=".85">
        <stop stop-color="var(--cloth)" />
        <stop offset="1" stop-color="var(--cloth-shade)" />
      </radialGradient>
      <radialGradient id={`${id}glass`} cx=".36" cy=".28" r=".8">
        <stop stop-color="#fff" stop-opacity=".85" />
        <stop offset=".3" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-opacity=".5" />
      </radialGradient>
      <path d={RUFFLE} fill={`url(#${id}cloth)`} />
      <path d={BELLY} fill={`url(#${id}cloth)`} />
      <path d="M88 48l-9-28M101 48V18M112 48l11-27" stroke="var(--cloth-shade)" stroke-width="2" />
      <ellipse cx="100" cy="135" rx="68" ry="52" fill="var(--lining)" opacity=".8" />
      <path class="cord" d="M77 52q23 9 46 0M120 54q22-2 31 16M120 54q14 8 14 23" />
      {stones.map((tint, place) => {
        // A sunflower's spiral fills the belly evenly, however many stones there are.
        const [far, turn] = [Math.sqrt(place + 0.4) / reach, place * GOLDEN * 2 * Math.PI];
        const at = { cx: 100 + 57 * far * Math.cos(turn), cy: 135 + 41 * far * Math.sin(turn) };
        return (
          <g key={place}>
            <circle {...at} r={40 / reach} fill={tint} stroke="#fff4" stroke-width=".6" />
            <circle {...at} r={40 / reach} fill={`url(#${id}glass)`} />
          </g>
        );
      })}
    </svg>
  );
}

/** The bag, with each owner's stones and chance beside it. */
export function Odds({ shares }: { shares: readonly Share[] }) {
  const total = totalOf(shares);
  return (
    <section class="odds" aria-label="The bag">
      <Bag shares={shares} />
      <ul>
        {shares.map(({ owner, colour, stones, working }, place) => (
          <li class="line" key={place}>
            <Stone colour={colour} />
            <span class="grow">
              {owner}
              <small>{describeColour(colour)}</small>
              {working && <small>{working}</small>}
            </span>
            <b class="centred">
              {stones}
              <small>{percent(stones / total)}</small>
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function mixed(shares: readonly Share[]): string[] {
  const scale = Math.min(1, MOST_SHOWN / totalOf(shares));
  return shares
    .flatMap(({ colour, stones }) => Array<string>(Math.ceil(stones * scale)).fill(colour.tint))
    .map((tint, place) => ({ tint, order: (place * Math.SQRT2) % 1 }))
    .sort((a, b) => a.order - b.order)
    .map(({ tint }) => tint);
}

function totalOf(shares: readonly Share[]): number {
  return shares.reduce((total, { stones }) => total + stones, 0);
}
