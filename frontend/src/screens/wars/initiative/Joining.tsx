import type { Shown } from "../../../records/wars";
import { Form } from "../../../ui/action";
import { Check, member } from "../../../ui/choices";
import { fieldsOf, useDraft } from "../../../ui/draft";
import { NumberField } from "../../../ui/fields";
import { Empty, Fold } from "../../../ui/Page";
import type { Finish } from "../../table/Asking";
import { realDice } from "../../table/moves";
import { filled } from "../../table/numbers";
import { deal } from "../playing";

/** Who rolls initiative, to start a fight or to join one. */
export function Joining({ shown: { rows, fight }, finish }: { shown: Shown; finish: Finish }) {
  const outside = rows.filter(({ id, health }) => health !== "dead" && !fight?.lineup.includes(id));
  const ready = outside.filter(({ health, gauges }) => health === "up" && !gauges?.missing.length);
  const { draft, field } = useDraft("initiative", {
    chosen: (fight ? [] : ready.map(({ id }) => id)) as readonly string[],
    naturals: {} as Record<string, number>,
    bonuses: {} as Record<string, number>,
  });
  const joining = outside.filter(({ id }) => draft.chosen.includes(id));
  const rollInitiative = () =>
    deal({
      type: "roll_initiative",
      characters: joining.map(({ id }) => id),
      naturals: filled(draft.naturals),
      bonuses: filled(draft.bonuses),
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
            {...member(field("chosen"), id)}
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
              {...fieldsOf(field("naturals"))(id)}
            />
          ))}
        </div>
      )}
      <Fold title="Other bonuses">
        <div class="columns">
          {joining.map(({ id, name }) => (
            <NumberField
              key={id}
              label={`${name}’s bonus`}
              negative
              {...fieldsOf(field("bonuses"))(id)}
            />
          ))}
        </div>
      </Fold>
    </Form>
  );
}
