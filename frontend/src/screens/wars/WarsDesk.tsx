import "./wars.css";
import { useLayoutEffect } from "preact/hooks";
import { engine } from "../../engine/engine";
import { type Shown, TIMELINE_ENTRIES } from "../../records/wars";
import type { SeatProps } from "../game";
import { TableDesk } from "../table/TableDesk";
import { Battle } from "./Battle";
import { Cast } from "./Cast";
import { Encounter } from "./Encounter";
import { HouseRulings } from "./HouseRulings";
import { Onlookers } from "./Onlookers";
import { Story } from "./Story";

export function WarsDesk({ held }: SeatProps) {
  useLayoutEffect(() => {
    const usual = engine.entries;
    engine.entries = TIMELINE_ENTRIES;
    return () => {
      engine.entries = usual;
    };
  }, []);
  return (
    <TableDesk<Shown>
      held={held}
      tabs={(play, desk) => [
        {
          path: "table",
          label: "Table",
          icon: "swords",
          count: play.intents.length + play.shown.matters.length,
          screen: <Encounter play={play} />,
        },
        {
          path: "cast",
          label: "Cast",
          icon: "people",
          screen: <Cast shown={play.shown} desk={desk} />,
        },
        { path: "battle", label: "Battle", icon: "safety", screen: <Battle play={play} /> },
        { path: "story", label: "Story", icon: "scales", screen: <Story play={play} /> },
      ]}
      pages={({ shown }) => [
        {
          path: "rulings",
          label: "House rulings",
          hint: "Where the game's text leaves a choice",
          screen: <HouseRulings settings={shown.settings} />,
        },
      ]}
      safe={(shown) => <Onlookers shown={shown} />}
    />
  );
}
