// What the list of actions leaves open: any check, and any deed.

import { D20 } from "../../records/table";
import type { Card, GmCommand } from "../../records/wars";
import { Action, Form } from "../../ui/action";
import { Check, Choice } from "../../ui/choices";
import { useBound } from "../../ui/draft";
import { BLANK, NumberField, TextField } from "../../ui/fields";
import { Fold } from "../../ui/Page";
import { signed } from "../../ui/words";
import type { Finish } from "../table/Asking";
import { roll } from "../table/moves";
import { orNull } from "../table/numbers";
import { ModifierFields, modifiersOf, useModifier } from "./ModifierFields";
import { act } from "./playing";

const REACTION = -1;

export function CheckForm({ card, finish }: { card: Card; finish: Finish }) {
  const [dc, divine, modifier] = [useBound(BLANK), useBound(false), useModifier()];
  const check = (stat: string, title: string) => {
    const command: GmCommand = {
      type: "check",
      character: card.id,
      stat,
      dc: orNull(dc.value),
      divine: divine.value,
      modifiers: modifiersOf(modifier.value),
    };
    return finish(roll(command, { title, die: D20 }));
  };
  return (
    <>
      <NumberField label="DC" placeholder="If it is known" {...dc} />
      <Fold title="Bonus or penalty">
        <ModifierFields {...modifier} />
        <Check label="Against a divine effect" {...divine} />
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
  const [text, cost] = [useBound(""), useBound(1)];
  const improvise = () =>
    act({
      type: "improvise",
      character,
      text: text.value,
      cost: Math.max(cost.value, 0),
      reaction: cost.value === REACTION,
    });
  return (
    <Form submit="Do it" does={() => finish(improvise())}>
      <TextField label="What they do" placeholder="Kicks over the brazier" focused {...text} />
      <Choice
        label="Actions"
        options={[
          [0, "Free"],
          [1, "1"],
          [2, "2"],
          [3, "3"],
          [REACTION, "Reaction"],
        ]}
        {...cost}
      />
    </Form>
  );
}
