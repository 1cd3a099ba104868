import { Refusal } from "../../../device/refusal";
import type { Row, Shown } from "../../../records/wars";
import { Form } from "../../../ui/action";
import { Choice, Select } from "../../../ui/choices";
import { fieldsOf, useDraft } from "../../../ui/draft";
import { BLANK, NumberField, numberIn, TextField } from "../../../ui/fields";
import type { Finish } from "../../table/Asking";
import { realDice } from "../../table/moves";
import { orNull } from "../../table/numbers";
import { byName } from "../../table/options";
import { deal, move, SIDES } from "../playing";

export function Mustering({ shown: { settings }, finish }: { shown: Shown; finish: Finish }) {
  const { morale, break_point } = settings;
  const { draft: unit, field } = useDraft("muster", {
    name: "",
    side: "party" as Row["side"],
    size: 100,
    quality: 0,
    morale,
    break_point,
  });
  return (
    <Form submit="Put it on the field" does={() => finish(move({ type: "muster", ...unit }))}>
      <TextField label="Name" focused {...field("name")} />
      <Choice label="Side" options={SIDES} {...field("side")} />
      <div class="columns ticks">
        <NumberField label="Size" {...field("size")} />
        <NumberField label="Quality" negative {...field("quality")} />
        <NumberField label="Morale" {...field("morale")} />
        <NumberField label="Break point" {...field("break_point")} />
      </div>
    </Form>
  );
}

export function Orders({ shown: { units, settings }, finish }: { shown: Shown; finish: Finish }) {
  const standing = units.filter(({ routed }) => !routed);
  const { draft, field } = useDraft("orders", {
    targets: Object.fromEntries(
      standing.map(({ id, side }) => [id, standing.find((one) => one.side !== side)?.id ?? null]),
    ),
    naturals: {} as Record<string, number>,
    casualties: "",
  });
  const resolve = () => {
    const orders = standing.flatMap(({ id: unit }) => {
      const target = draft.targets[unit];
      return target ? [{ unit, target, natural: orNull(draft.naturals[unit] ?? BLANK) }] : [];
    });
    const faces = draft.casualties
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(numberIn);
    if (faces.length && orders.some(({ natural }) => natural === null)) {
      throw new Refusal("With real dice for casualties, type every unit’s d20 too.");
    }
    return deal({ type: "resolve_round", orders, faces: faces.length ? faces : null });
  };
  return (
    <Form submit="Roll the attacks" does={() => finish(resolve())}>
      <p class="notice small">
        <b>A house ruling.</b> A unit rolls d20 + Quality against {settings.unit_defence} + its
        target’s Quality. A hit fells {settings.casualties} soldiers, and a critical twice that.
        Morale drops by 1 for every {settings.soldiers_per_morale} lost.
      </p>
      {standing.map(({ id, name, side }) => (
        <div class="columns" key={id}>
          <Select
            label={`Target of ${name}`}
            options={[[null, "Nobody"], ...byName(units.filter((one) => one.side !== side))]}
            {...fieldsOf(field("targets"))(id)}
          />
          {realDice.value && (
            <NumberField
              label={`d20 of ${name}`}
              placeholder="App rolls"
              {...fieldsOf(field("naturals"))(id)}
            />
          )}
        </div>
      ))}
      {realDice.value && (
        <TextField
          label="Faces for casualties"
          hint="For each hit, in the order above"
          placeholder="App rolls"
          {...field("casualties")}
        />
      )}
    </Form>
  );
}
