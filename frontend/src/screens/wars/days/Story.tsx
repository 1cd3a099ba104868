// Between fights: the calendar, and what deeds have earned.

import type { Row } from "../../../records/wars";
import { Action } from "../../../ui/action";
import { Card, Empty } from "../../../ui/Page";
import { Board } from "../../table/Board";
import { Matters } from "../Matters";
import { move, type Play } from "../playing";
import { Tags } from "../Standing";
import { Awarding } from "../soul_economy/Awarding";

export function Story({ play }: { play: Play }) {
  const { shown } = play;
  const party = shown.rows.filter(({ side }) => side === "party");
  return (
    <Board title="Story" play={play} pending={<Matters shown={shown} />}>
      <Card title={`Day ${shown.day}`}>
        <p class="quiet small">
          Each night gives back 1 SI. The possessed are asked for their daily save.
        </p>
        <div class="actions">
          <Action does={() => move({ type: "pass_days", days: 1 })}>A night passes</Action>
          <Action does={() => move({ type: "pass_days", days: 7 })}>A week passes</Action>
        </div>
      </Card>
      {party.length ? (
        <ul class="list" aria-label="Souls">
          {party.map((row) => (
            <Soul key={row.id} row={row} />
          ))}
        </ul>
      ) : (
        <Empty>The party’s RP and CP will be here, once you have built it under Cast.</Empty>
      )}
    </Board>
  );
}

function Soul({ row }: { row: Row }) {
  const { rp, cp, si, max_si } = row.gauges ?? {};
  return (
    <li class="line soul" aria-label={row.name}>
      <span class="grow">
        <b>{row.name}</b> <Tags row={row} />
        <small>
          {rp} RP · {cp} CP · SI {si === null ? "missing" : `${si} of ${max_si}`}
        </small>
      </span>
      <Awarding row={row} />
    </li>
  );
}
