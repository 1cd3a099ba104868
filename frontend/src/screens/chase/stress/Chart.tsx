// Stress by exchange. Lines differ in marker and dash as well as colour, and a table repeats them.

import { type Board, type Lane, SEQUENCE } from "../../../records/chase";
import { Fold } from "../../../ui/Page";
import { minus } from "../../table/numbers";

const [WIDTH, HEIGHT] = [400, 250];
const PLOT = { left: 30, right: WIDTH - 12, top: 12, bottom: HEIGHT - 42 };
const MOST_TICKS = 8;
const MARKERS = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M-4-4h8v8h-8z",
  "M0-5.5l5.5 9.5h-11z",
  "M0-6l6 6-6 6-6-6z",
  "M0 5.5l5.5-9.5h-11z",
];
const [INKS, DASHES] = [
  ["--accent", "--good", "--bad", "--text"],
  ["none", "7 4", "2 4"],
];

function ticks(most: number): number[] {
  const steps = [1, 2, 4, 5, 10, 20, 50, 100, 200, 500];
  const step = steps.find((one) => most / one <= MOST_TICKS) ?? Math.ceil(most / MOST_TICKS);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, place) => place * step);
}

export function Chart({ board: { lanes, done } }: { board: Board }) {
  const top = Math.max(1, ...lanes.flatMap(({ trail }) => trail.map(({ stress }) => stress)));
  const x = (exchange: number) =>
    PLOT.left + (exchange / Math.max(done, 1)) * (PLOT.right - PLOT.left);
  const y = (stress: number) =>
    PLOT.bottom - (Math.max(stress, 0) / top) * (PLOT.bottom - PLOT.top);
  return (
    <figure class="card stack chart">
      <h2>Stress by exchange</h2>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Chart of stress by exchange">
        {ticks(top).map((stress) => (
          <g key={stress}>
            <path class="grid" d={`M${PLOT.left} ${y(stress)}H${PLOT.right}`} />
            <text x={PLOT.left - 9} y={y(stress) + 4} text-anchor="end">
              {stress}
            </text>
          </g>
        ))}
        {ticks(done).map((exchange) => (
          <g key={exchange}>
            {exchange % SEQUENCE === 0 && (
              <path class="grid" d={`M${x(exchange)} ${PLOT.top}V${PLOT.bottom}`} />
            )}
            <text x={x(exchange)} y={PLOT.bottom + 20} text-anchor="middle">
              {exchange || "Start"}
            </text>
          </g>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 4} text-anchor="middle">
          Exchange
        </text>
        {lanes
          .map(({ id, trail }, place) => (
            <Line
              key={id}
              place={place}
              points={trail.map((at) => [x(at.exchange), y(at.stress)])}
            />
          ))
          .reverse()}
      </svg>
      <figcaption class="row">
        {lanes.map(({ id, name }, place) => (
          <span key={id}>
            <svg viewBox="0 0 40 14" aria-hidden="true">
              <Line place={place} points={[[20, 7]]} through="M0 7h40" />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
      <Fold title="As a table">
        <Figures lanes={lanes} />
      </Fold>
    </figure>
  );
}

function Line(props: { place: number; points: readonly number[][]; through?: string }) {
  const { place, points, through = `M${points.join("L")}` } = props;
  const nth = (list: readonly string[]) => list[place % list.length];
  return (
    <g style={{ color: `var(${nth(INKS)})` }}>
      <path class="trail" d={through} stroke-dasharray={nth(DASHES)} />
      {points.map((at) => (
        <path class="marker" key={at[0]} d={nth(MARKERS)} transform={`translate(${at})`} />
      ))}
    </g>
  );
}

function Figures({ lanes }: { lanes: readonly Lane[] }) {
  return (
    <table class="small">
      <thead>
        <tr>
          <th scope="col">Runner</th>
          <th scope="col">Stress, exchange by exchange</th>
        </tr>
      </thead>
      <tbody>
        {lanes.map(({ id, name, trail }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            <td>
              {trail[0]?.exchange ? `From exchange ${trail[0].exchange + 1}: ` : ""}
              {trail.map(({ stress }) => minus(stress)).join(", ")}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
