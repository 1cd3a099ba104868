import { type Board, type Check, REMINDER } from "../../../records/chase";
import type { JournalEntry } from "../../../records/table";
import { Action } from "../../../ui/action";
import { Card, Fold } from "../../../ui/Page";
import { DiceTray } from "../../table/Dice";
import { Journal } from "../../table/Journal";
import { move } from "../../table/moves";
import { minus } from "../../table/numbers";
import { named } from "../words";

/** Either side of a sequence's end, what it does. */
export function Reminder({ board: { latest, step, sequence, tires } }: { board: Board }) {
  if (latest?.exchange.ends_sequence && step === 1) {
    return (
      <p class="notice small" role="status">
        <b>Sequence {sequence - 1} is over.</b> Everyone lost {latest.exchange.tiring}. {REMINDER}
      </p>
    );
  }
  return tires ? <p class="notice small">Everyone loses 1 more when this exchange ends.</p> : null;
}

export function LastExchange({ board, undoable }: { board: Board; undoable?: boolean }) {
  if (!board.latest) return null;
  const { exchange, text, undo } = board.latest;
  const name = (id: string) => board.lanes.find((lane) => lane.id === id)?.name;
  return (
    <Card title="Last exchange">
      <p class="small">{text}</p>
      <ul class="results" key={exchange.number}>
        {exchange.shots.map(({ hunter, prey, check, hit }) => (
          <Result
            key={`shot ${hunter}`}
            who={`${name(hunter)} shoots at ${name(prey)}`}
            check={check}
            good={hit}
            verdict={hit ? "Hit" : "Miss"}
          />
        ))}
        {exchange.runs.map(({ runner, mode, check, shortfall }) => (
          <Result
            key={runner}
            who={`${name(runner)}${mode && `, by ${mode}`}`}
            check={check}
            good={!shortfall}
            verdict={shortfall ? `Loses ${shortfall}` : "Makes it"}
          />
        ))}
      </ul>
      {undoable && undo && (
        <Action does={() => move({ type: "void", target: undo })}>Undo this exchange</Action>
      )}
    </Card>
  );
}

function Result(props: { who: string; check: Check; good: boolean; verdict: string }) {
  const { roll, throws, modifiers, value, against } = props.check;
  return (
    <li>
      <p class="row">
        <span class="grow">
          <b>{props.who}</b>: {minus(value)}&nbsp;against&nbsp;{against.value}
        </span>
        <b class={props.good ? "good" : "bad"}>{props.verdict}</b>
      </p>
      {throws.map((one, place) => (
        <DiceTray key={place} tray={{ throw: { ...one, label: "" }, marks: [] }} large />
      ))}
      <p class="quiet small">{named([...roll.parts, ...modifiers])}</p>
    </li>
  );
}

export function Earlier({ entries }: { entries: readonly JournalEntry[] }) {
  return (
    <Fold title="Earlier moves">
      <Journal entries={entries} />
    </Fold>
  );
}
