import type { Board, Lane, Manoeuvre } from "../../../records/chase";
import { Choice, member } from "../../../ui/choices";
import { type Bound, fieldsOf } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/Page";
import { byName } from "../../table/options";
import { Toggle } from "../../table/Toggle";
import { ATTRIBUTES } from "../words";

interface ManoeuvreProps extends Bound<Manoeuvre> {
  /** Those who may name it. */
  prey: readonly Lane[];
  routes: Board["routes"];
}

/** So that typing a number replaces the last exchange's. */
function selectAll({ target }: FocusEvent) {
  if (target instanceof HTMLInputElement) target.select();
}

export function ManoeuvreFields({ prey, routes, ...bound }: ManoeuvreProps) {
  const { value, onChange } = bound;
  const field = fieldsOf(bound);
  const leader = prey.find(({ id }) => id === value.leader) ?? prey[0];
  const step = (by: number) =>
    field("difficulty").onChange(Math.max(0, Math.trunc(value.difficulty || 0) + by));
  return (
    <>
      {prey.length > 1 && (
        <Choice
          label="Who leads"
          options={byName(prey)}
          value={leader?.id ?? null}
          onChange={(id) => onChange({ ...value, leader: id, mode: "" })}
        />
      )}
      <div class="difficulty" data-repeats onFocusCapture={selectAll}>
        <button type="button" aria-label="Easier" onClick={() => step(-1)}>
          −
        </button>
        <NumberField label="Difficulty" {...field("difficulty")} />
        <button type="button" aria-label="Harder" onClick={() => step(1)}>
          +
        </button>
      </div>
      <div class="toggles spread">
        <Toggle {...field("hampers")}>Hamper the route</Toggle>
        {leader?.modes.map((mode) => (
          <Toggle
            key={mode}
            value={value.mode === mode}
            onChange={(on) => field("mode").onChange(on ? mode : "")}
          >
            Use {mode}
          </Toggle>
        ))}
        {routes.map(({ cancels, label }) => (
          <Toggle key={cancels} {...member(field("cancels"), cancels)}>
            {label}
          </Toggle>
        ))}
      </div>
      <Fold title="Describe it, or change the roll">
        <TextField label="Description" placeholder="Optional" {...field("description")} />
        <Choice label="Rolled with Athletics and" options={ATTRIBUTES} {...field("attribute")} />
      </Fold>
    </>
  );
}
