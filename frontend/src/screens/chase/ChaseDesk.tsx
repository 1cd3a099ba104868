import "./chase.css";
import type { ChaseView } from "../../records/chase";
import { Page } from "../../ui/Page";
import type { SeatProps } from "../game";
import { Journal } from "../table/Journal";
import { TableDesk } from "../table/TableDesk";
import { Chases } from "./Chases";
import { Onlooking } from "./Onlooking";
import { Rules } from "./Rules";
import { Runners } from "./Runners";
import { SettingsPage } from "./SettingsPage";

export function ChaseDesk({ held }: SeatProps) {
  return (
    <TableDesk<ChaseView>
      held={held}
      tabs={(play, desk) => [
        { path: "chase", label: "Chase", icon: "dice", screen: <Chases play={play} /> },
        {
          path: "runners",
          label: "Runners",
          icon: "people",
          screen: <Runners view={play.shown} seats={desk.seats} />,
        },
        {
          path: "rolls",
          label: "Rolls",
          icon: "clock",
          screen: (
            <Page title="Rolls">
              <Journal entries={play.journal} />
            </Page>
          ),
        },
      ]}
      pages={({ shown }) => [
        {
          path: "settings",
          label: "Dice and settings",
          hint: "How this table rolls, and three house rulings to choose",
          screen: <SettingsPage settings={shown.settings} />,
        },
        { path: "rules", label: "Rules and house rulings", screen: <Rules back="/game" /> },
      ]}
      safe={(shown) => <Onlooking boards={shown.boards} />}
    />
  );
}
