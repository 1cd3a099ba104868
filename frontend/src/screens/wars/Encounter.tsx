// The screen that an evening is played from, for the GM and the players alike.

import { useState } from "preact/hooks";
import { Action } from "../../ui/action";
import { Empty } from "../../ui/Page";
import { Board } from "../table/Board";
import { isGm } from "../table/moves";
import { InHand } from "./InHand";
import { Initiative } from "./Initiative";
import { inOrder, Lineup } from "./Lineup";
import { Matters } from "./Matters";
import { type Play, send } from "./playing";

export function Encounter({ play }: { play: Play }) {
  const { shown } = play;
  const { fight, rows, cards } = shown;
  // A choice lasts for the turn in which it was made.
  const turn = `${fight?.round} ${fight?.current}`;
  const [choice, setChoice] = useState({ turn, id: "" });
  const usual = isGm() ? (fight?.current ?? inOrder(shown)[0]?.id) : cards[0]?.id;
  const byId = (who: unknown) => rows.find(({ id }) => id === who);
  const row = (choice.turn === turn && byId(choice.id)) || byId(usual);
  const now = byId(fight?.current);
  return (
    <Board
      title={fight ? `Round ${fight.round}` : `Day ${shown.day}`}
      play={play}
      pending={<Matters shown={shown} />}
    >
      {!rows.length && (
        <Empty>
          Nobody is here yet. <a href="#/cast">Build the party and their foes</a>.
        </Empty>
      )}
      {rows.length > 0 && (
        <Lineup
          shown={shown}
          rows={inOrder(shown)}
          chosen={row?.id}
          choose={(id) => setChoice({ turn, id })}
        />
      )}
      {isGm() && rows.length > 0 && (
        <div class="actions turn-bar">
          {fight && (
            <Action look="primary" does={() => send({ type: "next_turn" })}>
              {now ? "Next turn" : "First turn"}
            </Action>
          )}
          <Initiative shown={shown} />
          {fight && <Action does={() => send({ type: "end_fight" })}>End the fight</Action>}
        </div>
      )}
      {row && <InHand key={row.id} row={row} shown={shown} />}
    </Board>
  );
}
