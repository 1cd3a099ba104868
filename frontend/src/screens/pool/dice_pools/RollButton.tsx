// Every roll is offered the same way: what it would take, the automatic success, and what forbids it.

import { engine } from "../../../engine/engine";
import type { GmCommand, Prospect } from "../../../records/pool";
import { Action, Problem, useAction } from "../../../ui/action";
import { dotted, percent } from "../../../ui/words";
import { heldNow, usePreview } from "../../desk/command";
import { isGm, realDice, roll } from "../../table/moves";
import { dice, handful } from "../playing";

export type Rolling = Extract<GmCommand, { automatic?: boolean }>;

/** `look` is asked afresh, since what a screen shows may be a tap behind. */
export async function rollPool(command: Rolling, look: () => Promise<Prospect | undefined>) {
  const seen = realDice.peek() ? await look() : undefined;
  if (!seen) return roll(command);
  // Nobody should pick up dice for a roll that has none, or that they will be refused.
  const pointless = !seen.pool.value || (seen.objections.length > 0 && !isGm());
  return roll(command, pointless ? undefined : handful(seen.pool.value, seen.difficulty.value));
}

export function takeOne(command: Rolling): Promise<string | null> {
  return roll({ ...command, automatic: true });
}

export function RollButton({ command, label }: { command: Rolling; label: string }) {
  const { value: seen, problem: unfit } = usePreview<Prospect>(command);
  const { attempt, busy, problem } = useAction();
  return (
    <div class="roll-button">
      <button
        type="button"
        aria-disabled={busy}
        data-forbidden={Boolean(seen?.objections.length)}
        onClick={() =>
          attempt(() => rollPool(command, () => engine.preview(heldNow().holder, command)))
        }
      >
        {label} <small>{seen ? (seen.objections[0] ?? terms(seen)) : unfit || "…"}</small>
      </button>
      {seen?.automatic && (
        <Action label={`Take 1 success: ${label}`} does={() => takeOne(command)}>
          Take 1 success
        </Action>
      )}
      <Problem>{problem}</Problem>
    </div>
  );
}

function terms({ pool, difficulty, chance, price }: Prospect): string {
  const odds = chance !== null && percent(chance);
  return dotted(`${dice(pool.value)} at ${difficulty.value}`, odds, price && `uses ${price}`);
}
