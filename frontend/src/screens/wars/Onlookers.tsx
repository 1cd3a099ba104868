// The screen that faces the table.

import type { Shown } from "../../records/wars";
import { Card } from "../../ui/Page";
import { TurnOrder } from "../table/TurnOrder";
import { inOrder } from "./Lineup";
import { Pips, Tags } from "./Standing";
import { Units } from "./Units";

export function Onlookers({ shown }: { shown: Shown }) {
  const { fight, day, matters, units } = shown;
  const rows = inOrder(shown);
  const now = rows.find(({ id }) => id === fight?.current);
  return (
    <>
      <Card title={fight && now ? `Round ${fight.round}: ${now.name}` : `Day ${day}`}>
        {now && <Pips row={now} />}
        {matters.map(({ id, title, text }) => (
          <p key={id} class="notice">
            <b>{title}.</b> {text}
          </p>
        ))}
      </Card>
      {rows.length > 0 && (
        <TurnOrder
          current={fight?.current ?? null}
          places={rows.map((row) => ({
            id: row.id,
            name: row.name,
            score: row.initiative?.value ?? null,
            aside: <Tags row={row} />,
            out: row.health === "dead" || row.health === "defeated",
          }))}
        />
      )}
      <Units units={units} />
    </>
  );
}
