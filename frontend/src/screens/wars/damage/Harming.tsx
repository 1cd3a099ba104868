import type { Adjust, Hurt, Row, Shown } from "../../../records/wars";
import { Action, Form } from "../../../ui/action";
import { Choice, Select } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { BLANK, NumberField, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/Page";
import type { Finish } from "../../table/Asking";
import { realDice } from "../../table/moves";
import { byName } from "../../table/options";
import { DAMAGE_OPTIONS, deal } from "../playing";

interface ToolProps {
  row: Row;
  finish: Finish;
}

export function Harming({ row, shown, finish }: ToolProps & { shown: Shown }) {
  const { draft, field } = useDraft(`hurt ${row.id}`, {
    dice: "",
    source: null as string | null,
    type: "bludgeoning" as Hurt["damage_type"],
  });
  const hurt = () =>
    deal({
      type: "hurt",
      character: row.id,
      dice: draft.dice,
      damage_type: draft.type,
      source: draft.source,
      real_dice: realDice.value,
    });
  const others = shown.rows.filter(({ id }) => id !== row.id);
  return (
    <>
      <Form submit="Deal it" does={() => finish(hurt())}>
        <div class="columns">
          <TextField label="Amount or dice" placeholder="7, or 2d6+1" focused {...field("dice")} />
          <Select
            label="Type"
            hint="Healing is one of them"
            options={DAMAGE_OPTIONS}
            {...field("type")}
          />
        </div>
        <Select
          label="From"
          hint="It waits under Fight for reactions, and for you to apply it"
          options={[[null, "Nobody"], ...byName(others)]}
          {...field("source")}
        />
      </Form>
      <Fold title="Change a number directly">
        <Adjusting row={row} finish={finish} />
      </Fold>
    </>
  );
}

function Adjusting({ row, finish }: ToolProps) {
  const { draft, field } = useDraft(`adjust ${row.id}`, {
    pool: "hp" as Adjust["pool"],
    amount: BLANK,
  });
  const by = (sign: number) => () =>
    finish(deal({ type: "adjust", character: row.id, pool: draft.pool, by: sign * draft.amount }));
  return (
    <>
      <Choice<Adjust["pool"]>
        label="Number"
        options={[
          ["hp", "HP"],
          ["temporary", "Temporary HP"],
          ["si", "SI"],
          ["max_hp", "HP lost for good"],
        ]}
        {...field("pool")}
      />
      <NumberField label="By" {...field("amount")} />
      <div class="actions">
        <Action does={by(-1)}>Take away</Action>
        <Action does={by(1)}>Give</Action>
      </div>
    </>
  );
}
