import { REASONS } from "../../records/wars";
import { Form } from "../../ui/action";
import { Choice, optionsOf, Stepper } from "../../ui/choices";
import { useBound } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import type { Finish } from "../table/Asking";
import { act } from "./playing";

export function Awarding({ character, finish }: { character: string; finish: Finish }) {
  const [points, amount, reason] = [useBound<"rp" | "cp">("rp"), useBound(1), useBound("")];
  const award = () =>
    act({ type: "award", character, reason: reason.value, [points.value]: amount.value });
  return (
    <Form submit={amount.value < 0 ? "Take away" : "Award"} does={() => finish(award())}>
      <Choice<"rp" | "cp">
        label="Points"
        bare
        options={[
          ["rp", "Righteousness"],
          ["cp", "Corruption"],
        ]}
        {...points}
      />
      <Stepper label="Amount" least={-100} {...amount} />
      <Choice<string> label="For" options={optionsOf(REASONS[points.value])} {...reason} />
      <TextField label="Reason" placeholder="Or in your own words" {...reason} />
    </Form>
  );
}
