// What waits for a GM in any game: clashes, and events under a withdrawn invitation.

import type { Desk, Line } from "../../records/common";
import { Action } from "../../ui/action";
import { Card } from "../../ui/Page";
import { run } from "./command";
import { type Rulings, Told } from "./Told";

export function waitingCount(desk: Desk): number {
  return desk.clashes.length + Math.min(1, desk.waiting.length);
}

export function Clashes({ desk, rulings }: { desk: Desk; rulings?: Rulings }) {
  const told = (line: Line) => <Told key={line.id} line={line} rulings={rulings} />;
  const accept = () => run({ type: "accept", events: desk.waiting.map(({ id }) => id) });
  return (
    <>
      {desk.clashes.map(({ id, text, lines }) => (
        <Card key={id}>
          <h2>{text}</h2>
          <p class="quiet small">Tap a record to rule on it.</p>
          <div>{lines.map(told)}</div>
          <Action does={() => run({ type: "settle_clash", clash: id })}>Let it stand</Action>
        </Card>
      ))}
      {desk.waiting.length > 0 && (
        <Card title="Sent under a withdrawn invitation">
          <p class="quiet small">These count for nothing unless you accept them.</p>
          <div>{desk.waiting.map(told)}</div>
          <Action does={accept}>Accept them</Action>
        </Card>
      )}
    </>
  );
}
