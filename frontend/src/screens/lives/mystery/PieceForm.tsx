// What the forms for places, clues and beats share.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GmView } from "../../../records/lives";
import { Form } from "../../../ui/action";
import { Check, member } from "../../../ui/choices";
import { Confirm } from "../../../ui/Dialog";
import { type Binder, type Bound, changed, useDraft } from "../../../ui/draft";
import { Icon } from "../../../ui/Icon";
import { Fold, Page } from "../../../ui/Page";
import { leaveFor } from "../../../ui/route";
import { run } from "../../desk/command";

interface PieceProps<R> {
  noun: "place" | "clue" | "beat";
  back: string;
  row: { id: string; first: string } | undefined;
  record: R;
  children: (field: Binder<R>, draft: R) => ComponentChildren;
}

export function PieceForm<R extends object>({ noun, back, row, record, children }: PieceProps<R>) {
  const [before] = useState(record); // Another GM's changes may arrive while the form is open.
  const [draft, field] = useDraft(before);
  const save = async () => {
    await run({
      type: `write_${noun}`,
      id: row?.id,
      changes: row ? changed(before, draft) : draft,
    });
    leaveFor(back);
  };
  return (
    <Page title={row ? `Edit the ${noun}` : `New ${noun}`} back={back}>
      <Form submit="Save" does={save} thumb>
        {children(field, draft)}
        {row && (
          <Confirm
            label={`Remove this ${noun}`}
            question={`Remove this ${noun}?`}
            yes="Remove it"
            does={() => run({ type: "void", target: row.first }).then(() => leaveFor(back))}
          >
            The timeline keeps it, and can bring it back.
          </Confirm>
        )}
      </Form>
    </Page>
  );
}

export function AddLink({ to, children }: { to: string; children: ComponentChildren }) {
  return (
    <a class="button" href={`#${to}`}>
      <Icon name="plus" />
      {children}
    </a>
  );
}

/** Any number of the game's clues. */
export function ClueChoices(
  props: Bound<readonly string[]> & { label: string; play: GmView; except?: string | undefined },
) {
  const rows = props.play.mystery.clues.filter(({ id }) => id !== props.except);
  const chosen = rows.filter(({ id }) => props.value.includes(id));
  return (
    <Fold
      card
      title={`${props.label}: ${chosen.map(({ clue }) => clue.name).join(", ") || "none"}`}
    >
      <div>
        {rows.map(({ id, clue }) => (
          <Check key={id} label={clue.name} {...member(props, id)} />
        ))}
      </div>
      {!rows.length && <p class="quiet">There is no other clue yet. Come back when there is.</p>}
    </Fold>
  );
}
