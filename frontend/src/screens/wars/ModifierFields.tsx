// A bonus or penalty that the situation gives to one roll.

import type { Modifier } from "../../records/wars";
import { Choice } from "../../ui/choices";
import { type Bound, fieldsOf } from "../../ui/draft";
import { BLANK, NumberField } from "../../ui/fields";

export const NO_MODIFIER: Modifier = { label: "Situation", amount: BLANK, kind: "circumstance" };

export function modifiersOf(modifier: Modifier): Modifier[] {
  return modifier.amount ? [modifier] : [];
}

export function ModifierFields(modifier: Bound<Modifier>) {
  const field = fieldsOf(modifier);
  return (
    <>
      <NumberField label="Amount" negative placeholder="+2 or −1" {...field("amount")} />
      <Choice<Modifier["kind"]>
        label="Kind"
        options={[
          ["circumstance", "Circumstance"],
          ["status", "Status"],
          ["untyped", "Untyped"],
        ]}
        {...field("kind")}
      />
    </>
  );
}
