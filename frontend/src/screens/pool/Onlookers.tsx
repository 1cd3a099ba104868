// The screen that faces the table.

import type { PoolView } from "../../records/pool";
import { Empty } from "../../ui/Page";
import { fightTitle } from "../table/Turns";
import { Lineup } from "./combat/Lineup";
import { RollCard } from "./dice_pools/RollCard";

export function Onlookers({ shown: { fight, rolls } }: { shown: PoolView }) {
  if (!fight) {
    return rolls[0] ? <RollCard roll={rolls[0]} /> : <Empty>No dice have been rolled.</Empty>;
  }
  return (
    <>
      <h2 class="figure">{fightTitle(fight)}</h2>
      <Lineup fight={fight} />
    </>
  );
}
