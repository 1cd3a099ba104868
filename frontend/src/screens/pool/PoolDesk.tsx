import "./pool.css";
import type { PoolView } from "../../records/pool";
import type { SeatProps } from "../game";
import { TableDesk } from "../table/TableDesk";
import { Awards } from "./Awards";
import { Camp } from "./Camp";
import { Cast } from "./Cast";
import { Fight } from "./Fight";
import { Facing } from "./Lineup";
import { Roller } from "./Roller";
import { HouseRulings, Lists } from "./SettingsForms";

export function PoolDesk({ held }: SeatProps) {
  return (
    <TableDesk<PoolView>
      held={held}
      safe={(shown) => <Facing shown={shown} />}
      tabs={(play, desk) => [
        { path: "roll", label: "Roll", icon: "dice", screen: <Roller play={play} /> },
        {
          path: "fight",
          label: "Fight",
          icon: "swords",
          count: play.shown.blows.length,
          screen: <Fight play={play} />,
        },
        { path: "camp", label: "Camp", icon: "moon", screen: <Camp play={play} /> },
        { path: "awards", label: "Awards", icon: "star", screen: <Awards play={play} /> },
        { path: "cast", label: "Cast", icon: "people", screen: <Cast play={play} desk={desk} /> },
      ]}
      pages={({ shown: { settings } }) => [
        {
          path: "lists",
          label: "Weapons, Spells and Techniques",
          hint: "Your own lists, with Domains and Arts",
          screen: <Lists settings={settings} />,
        },
        {
          path: "rulings",
          label: "House rulings",
          hint: "Where the rules are silent",
          screen: <HouseRulings settings={settings} />,
        },
      ]}
    />
  );
}
