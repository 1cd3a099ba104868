import type { ComponentChildren } from "preact";
import { type Board, type Lane, SEQUENCE } from "../../records/chase";
import { standingOf } from "./words";

interface LanesProps {
  board: Board;
  /** What goes under each runner's bar. */
  children?: (lane: Lane) => ComponentChildren;
}

export function Lanes({ board, children }: LanesProps) {
  return (
    <div class="stack lanes">
      {board.lanes.map((lane) => (
        <section
          class="card lane"
          key={lane.id}
          aria-label={lane.name}
          data-side={lane.side}
          data-standing={lane.standing}
        >
          <Stress lane={lane} done={board.done} />
          {children?.(lane)}
        </section>
      ))}
    </div>
  );
}

/** A bar that drains. What the last exchange took stays on it, hatched. */
function Stress({ lane, done }: { lane: Lane; done: number }) {
  const { name, stress, full, trail, overdrawn } = lane;
  const [before, now] = trail.slice(-2);
  const lost = before && now?.exchange === done ? Math.max(0, before.stress - now.stress) : 0;
  const shares = { "--left": stress / full, "--had": (stress - overdrawn + lost) / full };
  return (
    <div class="stress" data-low={stress / full <= 1 / 3}>
      <h2>{name}</h2>
      <span class="tag">{standingOf(lane)}</span>
      <i style={shares} />
      <p>
        {lost > 0 && (
          <span class="lost" key={done}>
            <span class="unseen">Last exchange </span>−{lost}{" "}
          </span>
        )}
        <b>{stress}</b> of {full}
        <span class="unseen"> stress</span>
      </p>
    </div>
  );
}

/** How far the sequence has got. */
export function Sequence({ board: { sequence, step, done } }: { board: Board }) {
  return (
    <p class="sequence quiet small">
      <span aria-hidden="true">
        {Array.from({ length: SEQUENCE }, (_, place) => (
          <i key={place} data-done={place + 1 < step} data-now={place + 1 === step} />
        ))}
      </span>
      Sequence {sequence}
      {sequence > 1 && ` · exchange ${done + 1} in all`}
    </p>
  );
}
