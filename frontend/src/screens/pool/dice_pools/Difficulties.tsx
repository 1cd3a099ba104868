// One button for each difficulty, with its chance and its automatic success.

import type { ComponentChildren } from "preact";
import { engine } from "../../../engine/engine";
import {
  DIFFICULTIES,
  type Prospect,
  type RollTask,
  SKILLS,
  USUAL_DIFFICULTY,
} from "../../../records/pool";
import { Problem, useAction } from "../../../ui/action";
import { dotted, percent } from "../../../ui/words";
import { heldNow, usePreview } from "../../desk/command";
import { dice } from "../playing";
import { rollPool, takeOne } from "./RollButton";

const USES: Record<string, string | undefined> = SKILLS;

interface DifficultiesProps {
  task: RollTask;
  rolled: () => void;
  /** A way round whatever forbids the roll. */
  children: ComponentChildren;
}

export function Difficulties({ task, rolled, children }: DifficultiesProps) {
  const { attempt, busy, problem } = useAction();
  const prospects = usePreview<Prospect[]>(task).value ?? [];
  const [easiest] = prospects;
  const make = (work: () => Promise<string | null>) =>
    attempt(async () => (await work()) && rolled());
  const column = (difficulty: number, place: number) => {
    const [command, seen] = [{ ...task, difficulty }, prospects[place]];
    const look = async () => (await engine.preview<Prospect[]>(heldNow().holder, task))[place];
    return (
      <div key={difficulty}>
        {seen?.automatic && (
          <button
            type="button"
            aria-label={`Take 1 success at ${difficulty}`}
            aria-disabled={busy}
            onClick={() => make(() => takeOne(command))}
          >
            Take 1 <small>success</small>
          </button>
        )}
        <button
          type="button"
          class="primary"
          aria-disabled={busy}
          onClick={() => make(() => rollPool(command, look))}
        >
          <span>
            Roll at <b>{difficulty}</b>
          </span>{" "}
          <small>{seen && outlook(seen, difficulty)}</small>
        </button>
      </div>
    );
  };
  return (
    <fieldset class="difficulties" aria-label="Roll at a difficulty">
      <Problem>{problem}</Problem>
      {easiest?.objections.length ? (
        <p class="row small">
          <span class="grow bad">{easiest.objections[0]}</span>
          {children}
        </p>
      ) : (
        <p class="small">{easiest ? pool(easiest, task) : "…"}</p>
      )}
      <div>{DIFFICULTIES.map(column)}</div>
    </fieldset>
  );
}

function pool({ pool, price }: Prospect, { talent, skill = "" }: RollTask): string {
  return dotted(
    dice(pool.value),
    pool.parts.map(({ label, amount }) => `${label} ${amount}`.replace(" -", " −")).join(", "),
    price && `uses ${price}`,
    talent === "soul" ? `usually at ${USUAL_DIFFICULTY}` : USES[skill],
  );
}

function outlook({ difficulty, chance, objections }: Prospect, named: number): string {
  if (objections.length) return "barred";
  return dotted(
    difficulty.value !== named && `as ${difficulty.value}`,
    chance !== null && percent(chance),
  );
}
