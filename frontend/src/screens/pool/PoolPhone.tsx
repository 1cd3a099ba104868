import "./pool.css";
import type { PoolView } from "../../records/pool";
import { Page } from "../../ui/Page";
import type { DeskTab } from "../desk/Desk";
import type { SeatProps } from "../game";
import { TablePhone } from "../table/TablePhone";
import { Awards } from "./Awards";
import { Camp } from "./Camp";
import { Fight } from "./Fight";
import { inHand, type Play } from "./playing";
import { Roller } from "./Roller";
import { SheetCards } from "./SheetCards";

export function PoolPhone({ held }: SeatProps) {
  return <TablePhone<PoolView> held={held} tabs={tabs} />;
}

function tabs(play: Play): DeskTab[] {
  const who = inHand(play.shown.characters);
  if (!who) return [];
  const { blows, fight } = play.shown;
  const wanted = blows.filter(({ target }) => target.id === who.id).length;
  const sheet = (
    <Page title={who.sheet.name}>
      <SheetCards play={play} who={who} />
    </Page>
  );
  return [
    { path: "roll", label: "Roll", icon: "dice", screen: <Roller play={play} /> },
    {
      path: "fight",
      label: "Fight",
      icon: "swords",
      count: wanted + Number(fight?.current === who.id),
      screen: <Fight play={play} />,
    },
    { path: "camp", label: "Camp", icon: "moon", screen: <Camp play={play} /> },
    { path: "awards", label: "Awards", icon: "star", screen: <Awards play={play} /> },
    { path: "sheet", label: "Sheet", icon: "sheet", screen: sheet },
  ];
}
