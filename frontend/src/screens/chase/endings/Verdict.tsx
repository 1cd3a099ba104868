import type { Board } from "../../../records/chase";
import { counted } from "../../../ui/words";
import { minus } from "../../table/numbers";
import { Chart } from "../stress/Chart";

/** How a chase ended, and how it got there. */
export function Verdict({ board }: { board: Board }) {
  const last = board.lanes.filter(({ trail }) => trail.at(-1)?.exchange === board.done);
  const overdrawn = last.filter((lane) => lane.overdrawn > 0);
  return (
    <>
      <p class="notice">
        {board.done > 0 && `After ${counted(board.done, "exchange")}. `}
        {board.finish?.reason}{" "}
        {overdrawn.map((lane) => `${lane.name} ended at ${minus(-lane.overdrawn)}.`).join(" ")}
      </p>
      {board.done > 0 && <Chart board={board} />}
    </>
  );
}
