// The frame of a table game on a GM's device.

import type { ComponentChildren } from "preact";
import type { HeldSeat } from "../../device/database";
import type { Desk as DeskView } from "../../records/common";
import type { TableView } from "../../records/table";
import { LinkLine, Page } from "../../ui/Page";
import { route } from "../../ui/route";
import { Clashes, waitingCount } from "../desk/Clashes";
import { Desk, type DeskTab } from "../desk/Desk";
import { ChangePin, Unlock } from "../desk/Lock";
import { Seats } from "../desk/Seats";
import { Timeline } from "../desk/Timeline";
import { Felt } from "./Felt";
import { Journal } from "./Journal";

/** A page under the Game tab, at "/game/<path>". */
export interface GamePage {
  readonly path: string;
  readonly label: string;
  readonly hint?: string;
  readonly screen: ComponentChildren;
}

interface TableDeskProps<Shown> {
  held: HeldSeat;
  /** The game's own tabs. A Game tab follows them. */
  tabs: (play: TableView<Shown>, desk: DeskView) => readonly DeskTab[];
  pages?: (play: TableView<Shown>) => readonly GamePage[];
  /** What faces the table. It is given only what someone with no seat may know. */
  safe: (shown: Shown) => ComponentChildren;
}

export function TableDesk<Shown>({ held, tabs, pages, safe }: TableDeskProps<Shown>) {
  const allTabs = (play: TableView<Shown>, desk: DeskView): DeskTab[] => {
    const game = <Game name={held.game.name} desk={desk} pages={pages?.(play) ?? []} />;
    const count = waitingCount(desk);
    const last: DeskTab = { path: "game", label: "Game", icon: "sliders", count, screen: game };
    return [...tabs(play, desk), last].map((tab, place) => ({
      count: place ? 0 : play.intents.length,
      ...tab,
      screen: <Felt play={play}>{tab.screen}</Felt>,
    }));
  };
  const facingTheTable = (play: TableView<Shown>) =>
    play.safe && (
      <div class="board safe">
        <Page title={held.game.name} aside={<Unlock />}>
          <div class="sides">
            <div class="stack controls">{safe(play.safe.shown)}</div>
            <div class="lately">
              <Journal entries={play.safe.journal} />
            </div>
          </div>
        </Page>
      </div>
    );
  return <Desk<TableView<Shown>> held={held} tabs={allTabs} handedOver={facingTheTable} />;
}

function Game({ name, desk, pages }: { name: string; desk: DeskView; pages: readonly GamePage[] }) {
  const all: readonly GamePage[] = [
    ...pages,
    {
      path: "timeline",
      label: "Timeline",
      hint: "Everything so far. Undo or restore any of it",
      screen: <Timeline desk={desk} />,
    },
    {
      path: "seats",
      label: "Seats and invitations",
      hint: "Links for the players' phones",
      screen: <Seats desk={desk} back="/game" />,
    },
  ];
  const open = all.find(({ path }) => path === route.value[1]);
  if (open) return <>{open.screen}</>;
  return (
    <Page title={name}>
      <Clashes desk={desk} />
      <ul class="list">
        {all.map(({ path, label, hint }) => (
          <LinkLine key={path} to={`/game/${path}`} hint={hint}>
            {label}
          </LinkLine>
        ))}
        <LinkLine to="/device">Sync and this device</LinkLine>
      </ul>
      <ChangePin />
    </Page>
  );
}
