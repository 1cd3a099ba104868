// An exchange that is being filled in. Nothing here is in the log yet.

import { useRef } from "preact/hooks";
import {
  BLANK_PLAN,
  type Board,
  type Choice,
  FIRST_MANOEUVRE,
  type Manoeuvre,
  type Outlook,
  type Plan,
  USUAL_CHOICE,
} from "../../../records/chase";
import { type Bound, useDraft } from "../../../ui/draft";
import { usePreview } from "../../desk/command";
import { running } from "../words";

interface Draft {
  readonly manoeuvre: Manoeuvre;
  readonly plans: Readonly<Record<string, Plan>>;
  /** What each phone had sent when its runner's plan was last changed. */
  readonly seen: Readonly<Record<string, Choice>>;
}

/** It outlasts its exchange, so that an undo brings back what was typed, ready to be put right. */
export function useExchangeDraft(board: Board) {
  const { difficulty, leader } = board.latest?.exchange.manoeuvre ?? FIRST_MANOEUVRE;
  const { draft, change: write } = useDraft<Draft>(`exchange ${board.id} ${board.done}`, {
    manoeuvre: { ...FIRST_MANOEUVRE, difficulty, leader },
    plans: {},
    seen: {},
  });
  const stillPrey = (id: string | null) =>
    running(board, "prey").find((one) => one.id === id)?.id ?? null;

  const before = draft.manoeuvre;
  const manoeuvre: Bound<Manoeuvre> = {
    value: { ...before, leader: stillPrey(before.leader) },
    onChange(next) {
      const rerouted = next.mode !== before.mode || next.leader !== stillPrey(before.leader);
      write({ manoeuvre: next, plans: rerouted ? withUsualWays(draft.plans) : draft.plans });
    },
  };
  const plan = (runner: string): Bound<Plan> => {
    const { choice: typed, ...rest } = draft.plans[runner] ?? { ...BLANK_PLAN, runner };
    // A phone's choice may arrive after the GM has touched the runner. Only what was touched wins.
    const sent = board.announced?.choices[runner] ?? USUAL_CHOICE;
    const seen = draft.seen[runner] ?? USUAL_CHOICE;
    const choice = typed && { ...sent, ...changesIn(typed, seen) };
    return {
      value: { ...rest, choice: choice && { ...choice, target: stillPrey(choice.target) } },
      onChange: (next) =>
        write({
          plans: { ...draft.plans, [runner]: next },
          seen: { ...draft.seen, [runner]: sent },
        }),
    };
  };
  return { manoeuvre, plan };
}

function changesIn(choice: Choice, from: Choice): Partial<Choice> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(from[name as keyof Choice]);
  return Object.fromEntries(Object.entries(choice).filter(differs));
}

function withUsualWays(plans: Draft["plans"]): Draft["plans"] {
  const reset = Object.values(plans).map(({ choice, ...rest }) => [
    rest.runner,
    { ...rest, choice: choice && { ...choice, way: null, mode: "" } },
  ]);
  return Object.fromEntries(reset);
}

/** The plan without a half-typed number, such as a lone minus sign, which a preview would refuse. */
export function typedSoFar(plan: Plan): Plan {
  const whole = (typed: number | null) => (Number.isInteger(typed) ? typed : null);
  const { total, shot_total, skill, modifier } = plan;
  return {
    ...plan,
    total: whole(total),
    shot_total: whole(shot_total),
    skill: whole(skill),
    modifier: whole(modifier),
  };
}

export function isTyped(total: number | null): boolean {
  return total !== null && !Number.isNaN(total);
}

/** The last outlook stays while the engine refuses the draft, so that no control vanishes. */
export function useOutlook(command: object) {
  const { value, problem } = usePreview<Outlook>(command);
  const last = useRef(value);
  last.current = value ?? last.current;
  return { outlook: last.current, stale: Boolean(problem) };
}
