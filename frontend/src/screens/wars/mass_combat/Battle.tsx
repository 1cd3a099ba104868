import type { Row, Shown } from "../../../records/wars";
import { Action } from "../../../ui/action";
import { Select } from "../../../ui/choices";
import { useBound } from "../../../ui/draft";
import { Card, Empty } from "../../../ui/Page";
import { counted } from "../../../ui/words";
import { Asking } from "../../table/Asking";
import { Board } from "../../table/Board";
import { isGm } from "../../table/moves";
import { byName } from "../../table/options";
import { Matters } from "../Matters";
import { Offers } from "../Offers";
import { move, type Play, useCard } from "../playing";
import { Mustering, Orders } from "./BattleForms";
import { Units } from "./Units";

export function Battle({ play }: { play: Play }) {
  const { shown } = play;
  const underWay = shown.units.length > 0;
  return (
    <Board
      title={underWay ? `Battle, round ${shown.battle_round}` : "Battle"}
      play={play}
      pending={<Matters shown={shown} />}
    >
      {underWay ? (
        <Units units={shown.units} editable={isGm()} />
      ) : (
        <Empty>No armies are in the field. Add a unit for each side to start a mass battle.</Empty>
      )}
      {isGm() && (
        <div class="actions">
          {underWay && (
            <Asking label="Resolve the round" look="primary">
              {(finish) => <Orders shown={shown} finish={finish} />}
            </Asking>
          )}
          <Asking label="Add a unit">
            {(finish) => <Mustering shown={shown} finish={finish} />}
          </Asking>
          {underWay && <Action does={() => move({ type: "end_battle" })}>End the battle</Action>}
        </div>
      )}
      {underWay && <Heroes shown={shown} />}
    </Board>
  );
}

function Heroes({ shown }: { shown: Shown }) {
  const chosen = useBound("");
  const heroes = shown.rows.filter(({ gauges }) => gauges);
  const row = heroes.find(({ id }) => id === chosen.value) ?? heroes[0];
  if (!row) return null;
  return (
    <Card title="Heroes in the battle">
      {heroes.length > 1 && (
        <Select
          label="Who acts"
          options={byName(heroes)}
          value={row.id}
          onChange={chosen.onChange}
        />
      )}
      <Feats key={row.id} row={row} shown={shown} />
    </Card>
  );
}

function Feats({ row, shown }: { row: Row; shown: Shown }) {
  const card = useCard(shown, row.id);
  return (
    <>
      <p class="quiet small">
        {row.name} has {counted(row.actions, "action")} left, and {row.gauges?.rp} RP.
      </p>
      <Offers of={card?.menu.battle ?? []} shown={shown} />
    </>
  );
}
