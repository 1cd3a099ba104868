// The frame of any game's desk. It keeps the view up to date, and shows one tab at a time.

import "./desk.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { HeldSeat } from "../../device/database";
import { engine } from "../../engine/engine";
import type { Desk as DeskView } from "../../records/common";
import { Action, Problem, useLoaded } from "../../ui/action";
import { Page } from "../../ui/Page";
import { route } from "../../ui/route";
import { type Tab, Tabs } from "../../ui/Tabs";
import { lastDone, run } from "./command";

export interface DeskTab extends Tab {
  readonly screen: ComponentChildren;
}

interface DeskProps<Play> {
  held: HeldSeat;
  tabs: (play: Play, desk: DeskView) => readonly DeskTab[];
  /** All that shows while the device is handed over. */
  handedOver?: (play: Play) => ComponentChildren;
}

const UNDO_OFFERED = 8_000;

export function Desk<Play>({ held, tabs, handedOver }: DeskProps<Play>) {
  // The last view paints at once. The engine starts meanwhile, and runs again after each sync.
  const { problem } = useLoaded(() => engine.refresh(held.holder), [held.tag, held.revoked]);
  if (!held.view?.desk) {
    return (
      <Page title="Opening the desk…">
        <p class="quiet">The first time, this fetches the rules, so that it never has to again.</p>
        <Problem>{problem}</Problem>
      </Page>
    );
  }
  const play = held.view.play as Play;
  if (held.handover) return <>{handedOver?.(play)}</>;

  const all = tabs(play, held.view.desk);
  const current = all.find(({ path }) => path === route.value[0]) ?? all[0];
  return (
    <>
      <Problem>{problem}</Problem>
      <div class="desk" key={current?.path}>
        {current?.screen}
      </div>
      <UndoOffer desk={held.view.desk} />
      <Tabs tabs={all} current={current?.path ?? ""} />
    </>
  );
}

/** A list beside the matter in hand. A phone shows the matter if it is `open`, or else the list. */
export function Panes(props: {
  list: ComponentChildren;
  open: boolean;
  children: ComponentChildren;
}) {
  return (
    <div class="panes" data-open={props.open}>
      <div class="index">{props.list}</div>
      <div class="matter">{props.children}</div>
    </div>
  );
}

function UndoOffer({ desk }: { desk: DeskView }) {
  const done = lastDone.value;
  const withdraw = () => {
    lastDone.value = null;
  };
  useEffect(() => {
    const timer = setTimeout(withdraw, UNDO_OFFERED);
    return () => clearTimeout(timer);
  }, [done]);

  const lines = done ? desk.timeline.flatMap(({ line, follows }) => [line, ...follows]) : [];
  const line = lines.find(({ id }) => id === done);
  return (
    <div class="undo-offer" role="status">
      {line && (
        <div class="line">
          <span class="grow">{line.text}</span>
          {line.voidable && (
            <Action look="plain" does={() => run({ type: "void", target: line.id }).then(withdraw)}>
              Undo
            </Action>
          )}
        </div>
      )}
    </div>
  );
}
