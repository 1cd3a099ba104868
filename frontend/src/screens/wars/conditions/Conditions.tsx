import { type AddCondition, CONDITIONS, type Row } from "../../../records/wars";
import { Action, Form } from "../../../ui/action";
import { Select } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { BLANK, NumberField, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/Page";
import type { Finish } from "../../table/Asking";
import { orNull } from "../../table/numbers";
import { deal, move } from "../playing";

const HEALTHS = [
  ["up", "Conscious"],
  ["dying", "Dying 1"],
  ["stable", "Stable"],
  ["defeated", "Defeated"],
  ["dead", "Dead"],
] as const;

export function Conditions({ row, finish }: { row: Row; finish: Finish }) {
  const character = row.id;
  const { draft, field } = useDraft(`condition ${character}`, {
    name: "",
    value: 1,
    lasts: BLANK,
    until: null as Exclude<AddCondition["until"], undefined>,
  });
  const counted = draft.until?.startsWith("turn") || draft.until === "day";
  const add = () =>
    deal({
      type: "add_condition",
      character,
      name: draft.name,
      value: draft.value,
      until: draft.until,
      lasts: counted ? orNull(draft.lasts) : null,
    });
  return (
    <>
      <div class="actions">
        {row.tags.map(({ name, text }) => (
          <Action key={name} does={() => finish(move({ type: "end_condition", character, name }))}>
            End {text}
          </Action>
        ))}
      </div>
      <Form submit="Add it" does={() => finish(add())}>
        <div class="columns">
          <TextField
            label="Condition"
            placeholder="Choose or type"
            suggestions={CONDITIONS}
            {...field("name")}
          />
          <NumberField label="Value" {...field("value")} />
        </div>
        <Select<typeof draft.until>
          label="Until"
          options={[
            [null, "Its usual end"],
            ["turn_start", "A turn of theirs begins"],
            ["turn_end", "A turn of theirs ends"],
            ["fight_end", "The fight ends"],
            ["day", "Some days have passed"],
            ["removed", "You remove it"],
          ]}
          {...field("until")}
        />
        {counted && (
          <NumberField label={draft.until === "day" ? "Days" : "Turns"} {...field("lasts")} />
        )}
      </Form>
      <Fold title="Rule on life and death">
        <div class="actions">
          {HEALTHS.map(([health, label]) => (
            <Action
              key={health}
              does={() => finish(move({ type: "set_health", character, health }))}
            >
              {label}
            </Action>
          ))}
        </div>
      </Fold>
    </>
  );
}
