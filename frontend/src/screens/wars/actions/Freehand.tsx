// What the list of actions leaves open: any check, and any deed.

import { D20 } from "../../../records/table";
import type { Card, GmCommand } from "../../../records/wars";
import { Action, Form } from "../../../ui/action";
import { Check, Choice } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { BLANK, NumberField, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/Page";
import { signed } from "../../../ui/words";
import type { Finish } from "../../table/Asking";
import { roll } from "../../table/moves";
import { orNull } from "../../table/numbers";
import { ModifierFields, modifiersOf, NO_MODIFIER } from "../ModifierFields";
import { deal } from "../playing";

const REACTION = -1;

export function CheckForm({ card, finish }: { card: Card; finish: Finish }) {
  const { draft, field } = useDraft(`check ${card.id}`, {
    dc: BLANK,
    divine: false,
    modifier: NO_MODIFIER,
  });
  const check = (stat: string, title: string) => {
    const command: GmCommand = {
      type: "check",
      character: card.id,
      stat,
      dc: orNull(draft.dc),
      divine: draft.divine,
      modifiers: modifiersOf(draft.modifier),
    };
    return finish(roll(command, { title, die: D20 }));
  };
  return (
    <>
      <NumberField label="DC" placeholder="If it is known" {...field("dc")} />
      <Fold title="Bonus or penalty">
        <ModifierFields {...field("modifier")} />
        <Check label="Against a divine effect" {...field("divine")} />
      </Fold>
      <div class="brief">
        <div class="offers">
          {card.numbers.checks.map(({ key, label, total }) => (
            <Action key={key} look="offered" does={() => check(key, label)}>
              {label} {total ? signed(total.value) : "(missing)"}
            </Action>
          ))}
          <Action look="offered" does={() => check("", "Flat check")}>
            Flat check
          </Action>
        </div>
      </div>
    </>
  );
}

export function Improvising({ character, finish }: { character: string; finish: Finish }) {
  const { draft, field } = useDraft(`improvise ${character}`, { text: "", cost: 1 });
  const improvise = () =>
    deal({
      type: "improvise",
      character,
      text: draft.text,
      cost: Math.max(draft.cost, 0),
      reaction: draft.cost === REACTION,
    });
  return (
    <Form submit="Do it" does={() => finish(improvise())}>
      <TextField
        label="What they do"
        placeholder="Kicks over the brazier"
        focused
        {...field("text")}
      />
      <Choice
        label="Actions"
        options={[
          [0, "Free"],
          [1, "1"],
          [2, "2"],
          [3, "3"],
          [REACTION, "Reaction"],
        ]}
        {...field("cost")}
      />
    </Form>
  );
}
