import "./chase.css";
import type { ChaseView } from "../../records/chase";
import type { TableView } from "../../records/table";
import { Page } from "../../ui/Page";
import type { DeskTab } from "../desk/Desk";
import type { SeatProps } from "../game";
import { TablePhone } from "../table/TablePhone";
import { Following } from "./Following";
import { Rules } from "./Rules";
import { SheetCards } from "./SheetCards";

export function ChasePhone({ held }: SeatProps) {
  return <TablePhone<ChaseView> held={held} tabs={tabsOf} />;
}

function tabsOf(play: TableView<ChaseView>): DeskTab[] {
  const [own] = play.shown.roster;
  if (!own) return [];
  const sheet = (
    <Page title={own.sheet.name}>
      <SheetCards saved={own} />
      <p class="quiet small">Ask your GM to change any of this.</p>
    </Page>
  );
  return [
    { path: "chase", label: "Chase", icon: "dice", screen: <Following play={play} own={own} /> },
    { path: "sheet", label: "Sheet", icon: "sheet", screen: sheet },
    { path: "rules", label: "Rules", icon: "scales", screen: <Rules /> },
  ];
}
