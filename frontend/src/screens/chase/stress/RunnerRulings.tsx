import type { Lane, Plan } from "../../../records/chase";
import { Action } from "../../../ui/action";
import { Dialog } from "../../../ui/Dialog";
import { type Bound, fieldsOf, useDraft } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { move } from "../../table/moves";

interface RulingsProps {
  chase: string;
  lane: Lane;
  plan: Bound<Plan>;
  close: () => void;
}

/** What a GM may rule about one runner, beyond the usual choices. */
export function RunnerRulings({ chase, lane, plan, close: onClose }: RulingsProps) {
  const planned = fieldsOf(plan);
  const { draft, field, forget } = useDraft(`stress ${chase} ${lane.id}`, {
    amount: 1,
    reason: "",
  });
  const { amount, reason } = draft;
  const close = () => {
    forget();
    onClose();
  };
  const character = lane.id;
  const adjust = (by: number) =>
    move({ type: "adjust_stress", chase, character, by, reason }).then(close);
  const running = lane.standing === "running";
  return (
    <Dialog title={lane.name} close="Done" onClose={close}>
      {running && (
        <>
          <h3>For this exchange</h3>
          <div class="columns">
            <NumberField
              label="Modifier"
              hint="Such as 2 or −1"
              negative
              {...planned("modifier")}
            />
            <NumberField label="Another skill" hint="In place of Athletics" {...planned("skill")} />
          </div>
        </>
      )}
      <h3>Stress</h3>
      <div class="columns">
        <NumberField label="Amount" {...field("amount")} />
        <TextField label="Reason" placeholder="Optional" {...field("reason")} />
      </div>
      <div class="actions">
        <Action does={() => adjust(-amount)}>Take away</Action>
        <Action does={() => adjust(amount)}>Give back</Action>
      </div>
      {running && (
        <Action look="danger" does={() => move({ type: "drop_out", character }).then(close)}>
          {lane.side === "prey" ? "Give up and be caught" : "Drop out"}
        </Action>
      )}
    </Dialog>
  );
}
