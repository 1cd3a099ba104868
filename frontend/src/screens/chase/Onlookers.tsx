// The screen that faces the table.

import type { Board } from "../../records/chase";
import { Empty } from "../../ui/Page";
import { Verdict } from "./endings/Verdict";
import { Reminder } from "./exchanges/LastExchange";
import { Lanes, Sequence } from "./stress/Lanes";
import { titleOf } from "./words";

export function Onlookers({ boards }: { boards: readonly Board[] }) {
  if (!boards.length) return <Empty>No chase has begun.</Empty>;
  return (
    <>
      {boards.map((board) => (
        <div class="stack" key={board.id}>
          <h2 class="figure">{titleOf(board)}</h2>
          {board.finish ? (
            <Verdict board={board} />
          ) : (
            <>
              <Sequence board={board} />
              <Reminder board={board} />
              {board.announced && <p class="announced">{board.announced.text}</p>}
            </>
          )}
          <Lanes board={board} />
        </div>
      ))}
    </>
  );
}
