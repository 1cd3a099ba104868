import "./gm.css";
import type { GmView } from "../../../records/lives";
import { Desk } from "../../desk/Desk";
import { Timeline } from "../../desk/Timeline";
import type { SeatProps } from "../../game";
import { Cast } from "./Cast";
import { GamePage } from "./GamePage";
import { Items } from "./Items";
import { MagicDraw, type MagicLock } from "./MagicDraw";
import { challengeRulings, countToRule, ToRule } from "./ToRule";

export function LivesDesk({ held }: SeatProps) {
  return (
    <Desk<GmView>
      held={held}
      handedOver={() => <MagicDraw lock={held.handover as MagicLock} />}
      tabs={(play, desk) => [
        { path: "cast", label: "Cast", icon: "people", screen: <Cast play={play} desk={desk} /> },
        {
          path: "timeline",
          label: "Timeline",
          icon: "clock",
          screen: <Timeline desk={desk} rulings={challengeRulings} />,
        },
        { path: "items", label: "Items", icon: "key", screen: <Items play={play} desk={desk} /> },
        {
          path: "rule",
          label: "To rule",
          icon: "scales",
          count: countToRule({ play, desk }),
          screen: <ToRule play={play} desk={desk} />,
        },
        {
          path: "game",
          label: "Game",
          icon: "sliders",
          screen: <GamePage play={play} desk={desk} />,
        },
      ]}
    />
  );
}
