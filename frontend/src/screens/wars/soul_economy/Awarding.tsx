import { REASONS, type Row } from "../../../records/wars";
import { Form } from "../../../ui/action";
import { Choice, optionsOf, Stepper } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { TextField } from "../../../ui/fields";
import { Asking, type Finish } from "../../table/Asking";
import { deal } from "../playing";

export function Awarding({ row }: { row: Row }) {
  return (
    <Asking label="RP and CP" title={`${row.name}’s soul`}>
      {(finish) => <Award character={row.id} finish={finish} />}
    </Asking>
  );
}

function Award({ character, finish }: { character: string; finish: Finish }) {
  const { draft, field } = useDraft(`award ${character}`, {
    points: "rp" as "rp" | "cp",
    amount: 1,
    reason: "",
  });
  const award = () =>
    deal({ type: "award", character, reason: draft.reason, [draft.points]: draft.amount });
  return (
    <Form submit={draft.amount < 0 ? "Take away" : "Award"} does={() => finish(award())}>
      <Choice<"rp" | "cp">
        label="Points"
        bare
        options={[
          ["rp", "Righteousness"],
          ["cp", "Corruption"],
        ]}
        {...field("points")}
      />
      <Stepper label="Amount" least={-100} {...field("amount")} />
      <Choice<string> label="For" options={optionsOf(REASONS[draft.points])} {...field("reason")} />
      <TextField label="Reason" placeholder="Or in your own words" {...field("reason")} />
    </Form>
  );
}
