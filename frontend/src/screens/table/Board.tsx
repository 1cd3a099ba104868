import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { TableView } from "../../records/table";
import { Action } from "../../ui/action";
import type { Bound } from "../../ui/draft";
import { Page } from "../../ui/Page";
import { useHandOver } from "../desk/Lock";
import { Intents } from "./Intents";
import { Journal } from "./Journal";
import { inSecret, isGm, realDice } from "./moves";
import { Toggle } from "./Toggle";

interface BoardProps {
  title: string;
  play: TableView;
  /** What waits for an answer. It comes first on a phone. */
  pending?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen to play from: the controls on one side, and what came of them on the other. */
export function Board({ title, play, pending, children }: BoardProps) {
  return (
    <div class="board">
      <Page title={title} aside={<Switches />}>
        <div class="sides">
          <div class="stack waiting">
            <Intents intents={play.intents} />
            {pending}
          </div>
          <div class="stack controls">{children}</div>
          <div class="lately">
            <Journal entries={play.journal} />
          </div>
        </div>
      </Page>
    </div>
  );
}

/** How the next roll is made, and who sees it. `typed`: the screen has fields for real dice. */
export function Switches({ typed }: { typed?: boolean }) {
  const { handOver, asking } = useHandOver();
  return (
    <div class="row switches">
      {!typed && <Toggle {...bound(realDice)}>Real dice</Toggle>}
      {isGm() && (
        <>
          <Toggle {...bound(inSecret)}>In secret</Toggle>
          <Action does={() => handOver({ screen: "table" })}>Show the table</Action>
        </>
      )}
      {asking}
    </div>
  );
}

function bound(to: Signal<boolean>): Bound<boolean> {
  return {
    value: to.value,
    onChange(on) {
      to.value = on;
    },
  };
}
