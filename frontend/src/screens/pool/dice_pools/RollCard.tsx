import { signal } from "@preact/signals";
import type { RollView } from "../../../records/pool";
import { Action, Form } from "../../../ui/action";
import { useDraft } from "../../../ui/draft";
import { NumberField } from "../../../ui/fields";
import { Fold } from "../../../ui/Page";
import { go } from "../../../ui/route";
import { DiceTray } from "../../table/Dice";
import { isGm, roll as throwFor } from "../../table/moves";
import { dice, handful, move, successes } from "../playing";

/** The roll that the next one will oppose. */
export const opposing = signal<string | null>(null);

export function reroll({ id, who, check, secret }: RollView): Promise<unknown> {
  const command = { type: "reroll", character: who.id, roll: id, secret };
  return throwFor(command, handful(check.pool.value, check.difficulty.value));
}

/** A roll's dice. Until it is kept, whoever holds the sheet may spend Soul and then choose. */
export function RollCard(props: { roll: RollView; mine?: boolean; opposable?: boolean }) {
  const { roll, mine, opposable } = props;
  const { id, who, check, outcomes, kept } = roll;
  const choosing = mine && kept === null;
  const keep = (choice: number) => move({ type: "keep", character: who.id, roll: id, choice });
  const oppose = () => {
    opposing.value = id;
    go("/roll");
  };
  return (
    <section
      class={choosing ? "card stack pending" : "card stack"}
      aria-label={`${who.name}’s roll`}
    >
      <p>
        <b>{who.name}</b> {check.label} {roll.secret && <span class="badge">Secret</span>}
        <small class="quiet terms">
          {dice(check.pool.value)} at difficulty {check.difficulty.value}
        </small>
      </p>
      {outcomes.map((outcome, choice) => (
        <div class="outcome" key={choice}>
          {outcome.tray ? <DiceTray large tray={outcome.tray} /> : <p>Taken without rolling.</p>}
          <div class="row">
            <h2 class={outcome.successes ? "grow good" : "grow bad"}>
              {successes(outcome.successes)}
            </h2>
            {choosing && outcomes.length > 1 && (
              <Action does={() => keep(choice)}>Keep the {choice ? "second" : "first"}</Action>
            )}
          </div>
        </div>
      ))}
      {kept !== null && (outcomes.length > 1 || kept !== outcomes[0]?.successes) && (
        <p>Kept: {successes(kept).toLowerCase()}.</p>
      )}
      {roll.verdict && <p class="notice">{roll.verdict}</p>}
      <div class="actions">
        {choosing && outcomes.length === 1 && (
          <Action look="primary" does={() => keep(0)}>
            Keep
          </Action>
        )}
        {roll.may_reroll && mine && <Action does={() => reroll(roll)}>Reroll for 1 Soul</Action>}
        {opposable && roll.may_be_opposed && <Action does={oppose}>Oppose</Action>}
      </div>
      {choosing && isGm() && <Ruling roll={roll} />}
    </section>
  );
}

function Ruling({ roll: { id, who } }: { roll: RollView }) {
  const edit = useDraft(`ruled ${id}`, { ruled: 1 });
  const { draft, field } = edit;
  const rule = () => move({ type: "keep", character: who.id, roll: id, ruled: draft.ruled });
  return (
    <Fold title="Rule otherwise">
      <Form draft={edit} submit="Use this result" look="" does={rule}>
        <NumberField label="Successes that count" {...field("ruled")} />
      </Form>
    </Fold>
  );
}
