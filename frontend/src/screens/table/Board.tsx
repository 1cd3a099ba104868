import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { TableView } from "../../records/table";
import { Action } from "../../ui/action";
import { Page } from "../../ui/Page";
import { useHandOver } from "../desk/Lock";
import { Intents } from "./Intents";
import { Journal } from "./Journal";
import { inSecret, isGm, realDice } from "./moves";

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

export function Switches() {
  const { handOver, asking } = useHandOver();
  return (
    <div class="row switches">
      <Switch of={realDice}>Real dice</Switch>
      {isGm() && (
        <>
          <Switch of={inSecret}>In secret</Switch>
          <Action does={() => handOver({ screen: "table" })}>Show the table</Action>
        </>
      )}
      {asking}
    </div>
  );
}

function Switch({ of, children }: { of: Signal<boolean>; children: string }) {
  const flip = () => {
    of.value = !of.value;
  };
  return (
    <button type="button" aria-pressed={of.value} onClick={flip}>
      {children}
    </button>
  );
}
