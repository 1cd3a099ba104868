import type { Shown } from "../../records/wars";
import { Form } from "../../ui/action";
import { Check, member } from "../../ui/choices";
import { fieldsOf, useBound } from "../../ui/draft";
import { NumberField } from "../../ui/fields";
import { Empty, Fold } from "../../ui/Page";
import type { Finish } from "../table/Asking";
import { realDice } from "../table/moves";
import { filled } from "../table/numbers";
import { act } from "./playing";

/** Who rolls initiative, to start a fight or to join one. */
export function Joining({ shown: { rows, fight }, finish }: { shown: Shown; finish: Finish }) {
  const outside = rows.filter(({ id, health }) => health !== "dead" && !fight?.lineup.includes(id));
  const ready = outside.filter(({ health, gauges }) => health === "up" && !gauges?.missing.length);
  const chosen = useBound<readonly string[]>(fight ? [] : ready.map(({ id }) => id));
  const naturals = useBound<Record<string, number>>({});
  const bonuses = useBound<Record<string, number>>({});
  const joining = outside.filter(({ id }) => chosen.value.includes(id));
  const rollInitiative = () =>
    act({
      type: "roll_initiative",
      characters: joining.map(({ id }) => id),
      naturals: filled(naturals.value),
      bonuses: filled(bonuses.value),
    });
  if (!outside.length) return <Empty>Everyone is in the fight. Add more under Cast.</Empty>;
  return (
    <Form submit="Roll initiative" does={() => finish(rollInitiative())}>
      <div class="columns ticks">
        {outside.map(({ id, name, gauges }) => (
          <Check
            key={id}
            label={name}
            hint={gauges?.missing.length ? "Numbers missing" : undefined}
            {...member(chosen, id)}
          />
        ))}
      </div>
      {realDice.value && (
        <div class="columns">
          {joining.map(({ id, name }) => (
            <NumberField
              key={id}
              label={`${name}’s d20`}
              placeholder="App rolls"
              {...fieldsOf(naturals)(id)}
            />
          ))}
        </div>
      )}
      <Fold title="Other bonuses">
        <div class="columns">
          {joining.map(({ id, name }) => (
            <NumberField key={id} label={`${name}’s bonus`} negative {...fieldsOf(bonuses)(id)} />
          ))}
        </div>
      </Fold>
    </Form>
  );
}
