import type { ComponentChildren } from "preact";
import type { FighterView, FightView, PoolView } from "../../records/pool";
import { Empty } from "../../ui/Page";
import { counted, dotted } from "../../ui/words";
import { TurnOrder } from "../table/TurnOrder";
import { RollCard } from "./RollCard";

interface LineupProps {
  fight: FightView;
  /** What the sheet adds to a row, for whoever holds it. */
  note?: (one: FighterView) => string;
  aside?: (one: FighterView, place: number) => ComponentChildren;
}

export function Lineup({ fight, note, aside }: LineupProps) {
  const places = fight.lineup.map((one, place) => ({
    id: one.who.id,
    name: one.who.name,
    score: one.fighter.initiative,
    out: one.who.dead,
    note: one.who.dead ? "Dead" : dotted(note?.(one), ...debts(one)),
    aside: aside?.(one, place),
  }));
  return <TurnOrder places={places} current={fight.current} />;
}

function debts({ fighter }: FighterView): (string | false)[] {
  return [!fighter.free_dodge && "Free Dodge used", fighter.owes_action && "Owes the next Action"];
}

export function fightTitle({ current, round }: FightView): string {
  return current || round > 1 ? `Round ${round}` : "Initiative";
}

/** The screen that faces the table. */
export function Facing({ shown: { fight, rolls } }: { shown: PoolView }) {
  if (!fight)
    return rolls[0] ? <RollCard roll={rolls[0]} /> : <Empty>No dice have been rolled.</Empty>;
  return (
    <>
      <h2>
        {fightTitle(fight)} <small class="quiet">{counted(fight.seconds, "second")} in</small>
      </h2>
      <Lineup fight={fight} />
    </>
  );
}
