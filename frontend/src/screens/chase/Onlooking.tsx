// A chase with nothing to tap: for the table, and once it is over.

import type { Board } from "../../records/chase";
import { Empty } from "../../ui/Page";
import { Chart } from "./Chart";
import { Lanes, Sequence } from "./Lanes";
import { Reminder } from "./LastExchange";
import { lengthOf, number, titleOf } from "./words";

export function Onlooking({ boards }: { boards: readonly Board[] }) {
  if (!boards.length) return <Empty>No chase has begun.</Empty>;
  return (
    <>
      {boards.map((board) => (
        <div class="stack" key={board.id}>
          <h2 class="figure">{titleOf(board)}</h2>
          {board.finish ? (
            <>
              <Verdict board={board} />
              <Chart board={board} />
            </>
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

export function Verdict({ board }: { board: Board }) {
  const last = board.lanes.filter(({ trail }) => trail.at(-1)?.exchange === board.done);
  const overdrawn = last.filter((lane) => lane.overdrawn > 0);
  return (
    <p class="notice" role="status">
      After {lengthOf(board)}. {board.finish?.reason}{" "}
      {overdrawn.map((lane) => `${lane.name} ended at ${number(-lane.overdrawn)}.`).join(" ")}
    </p>
  );
}
