import type { ComponentChildren } from "preact";

export interface Place {
  readonly id: string;
  readonly name: string;
  /** The initiative, once there is one. */
  readonly score: number | null;
  readonly note?: ComponentChildren;
  /** Buttons or figures at the end of the row. */
  readonly aside?: ComponentChildren;
  readonly out?: boolean;
}

export function TurnOrder(props: { places: readonly Place[]; current: string | null }) {
  return (
    <ol class="list turn-order" aria-label="Turn order">
      {props.places.map(({ id, name, score, note, aside, out }) => (
        <li class="line" key={id} aria-current={id === props.current ? "step" : undefined}>
          <span class="score">{score ?? "–"}</span>
          <span class="grow">
            <b class={out ? "struck" : undefined}>{name}</b>
            {id === props.current && <span class="tag">Now</span>}
            {note && <small>{note}</small>}
          </span>
          {aside}
        </li>
      ))}
    </ol>
  );
}

/** Points out of a maximum, as a bar and in figures. */
export function Meter({ label, value, most }: { label: string; value: number; most: number }) {
  const share = most > 0 ? Math.min(Math.max(value / most, 0), 1) : 0;
  return (
    <span class="meter" data-low={share <= 1 / 3}>
      <span>{label}</span>{" "}
      <b>
        {value} of {most}
      </b>
      <i style={{ "--share": share }} />
    </span>
  );
}
