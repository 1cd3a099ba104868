// What waits for a GM in any game: clashes, and events under a withdrawn invitation.

import type { Desk, LateEvents, OpenClash } from "../../records/common";
import { Action } from "../../ui/action";
import { Card } from "../../ui/Page";
import { run } from "./command";
import { type Rulings, Told } from "./Told";

export function waitingCount(desk: Desk): number {
  return desk.clashes.length + desk.late.length;
}

export function Clashes({ desk, rulings }: { desk: Desk; rulings?: Rulings }) {
  return (
    <>
      {desk.clashes.map((clash) => (
        <Clash key={clash.id} clash={clash} rulings={rulings} />
      ))}
      {desk.late.map((late) => (
        <Late key={late.events[0]} late={late} all={desk.late} />
      ))}
    </>
  );
}

function Clash({ clash, rulings }: { clash: OpenClash; rulings: Rulings | undefined }) {
  const { id, text, lines, choices } = clash;
  const records = lines.map((line) => <Told key={line.id} line={line} rulings={rulings} />);
  if (!choices.length) {
    return (
      <Card>
        <h2>{text}</h2>
        <p class="quiet small">Tap a record to rule on it.</p>
        <div>{records}</div>
        <Action does={() => run({ type: "settle_clash", clash: id })}>Let it stand</Action>
      </Card>
    );
  }
  return (
    <Card title="Two changes crossed">
      <p>{text}</p>
      <div class="columns">
        {choices.map(({ label, command }) => (
          <Action key={label} does={() => run(command as { type: string })}>
            {label}
          </Action>
        ))}
      </div>
      <details class="fold">
        <summary>The two records</summary>
        {records}
      </details>
    </Card>
  );
}

function Late({ late, all }: { late: LateEvents; all: readonly LateEvents[] }) {
  const { name, events, lines, invited } = late;
  const namesakes = all.filter((one) => one.name === name);
  const device = namesakes.length > 1 ? `, device ${namesakes.indexOf(late) + 1}` : "";
  return (
    <Card title={`${name}${device}: sent under a withdrawn invitation`}>
      <p class="quiet small">
        {invited
          ? "None of this counts yet. If you accept it, it happened as it is told here."
          : "A withdrawn GM made this invitation. If you accept what that GM sent, this counts too."}
      </p>
      <div>
        {lines.map((line) => (
          <Told key={line.id} line={{ ...line, status: "stands" }} />
        ))}
      </div>
      <div class="columns">
        {invited && <Action does={() => run({ type: "accept", events })}>Accept them</Action>}
        <Action does={() => run({ type: "reject", events })}>Reject them</Action>
      </div>
    </Card>
  );
}
