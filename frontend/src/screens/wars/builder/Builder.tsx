// A sheet being written, with the engine's working of it alongside.

import { useState } from "preact/hooks";
import type { Card, Numbers, Row, Sheet } from "../../../records/wars";
import { Form } from "../../../ui/action";
import { Check, Choice, Stepper } from "../../../ui/choices";
import { changed, useBound } from "../../../ui/draft";
import { BLANK, NumberField } from "../../../ui/fields";
import { Fold, Page } from "../../../ui/Page";
import { leaveFor } from "../../../ui/route";
import { usePreview } from "../../desk/command";
import { orNull, SIDES, send } from "../playing";
import { SheetFields } from "./SheetFields";

function useNumbers(sheet: Sheet): Numbers | undefined {
  // The name, and half-written weapons and spells, would only get the preview refused.
  const bare = { ...sheet, name: "?", weapons: [], spells: [], skills: [], aura: null, notes: "" };
  return usePreview<Numbers>({ type: "enlist", sheet: bare }).value;
}

export function Enlisting({ title, start }: { title: string; start: Sheet }) {
  const isCharacter = start.ancestry !== null;
  const sheet = useBound(start);
  const side = useBound<Row["side"]>(isCharacter ? "party" : "foe");
  const [invite, copies] = [useBound(isCharacter), useBound(1)];
  const [rp, cp, numbers] = [useBound(BLANK), useBound(BLANK), useNumbers(sheet.value)];
  const enlist = async () => {
    const made = await send({
      type: "enlist",
      sheet: sheet.value,
      side: side.value,
      invite: invite.value && side.value === "party",
      copies: copies.value,
      rp: orNull(rp.value),
      cp: orNull(cp.value),
    });
    if (made) leaveFor(`/cast/${made}`);
  };
  return (
    <Page title={title} back="/cast" wide>
      <Form submit="Add to the cast" thumb does={enlist}>
        <SheetFields sheet={sheet} numbers={numbers} />
        <Fold title="Starting RP and CP" card>
          <div class="columns">
            <NumberField label="RP" placeholder={String(numbers?.rp ?? "")} {...rp} />
            <NumberField label="CP" placeholder={String(numbers?.cp ?? "")} {...cp} />
          </div>
        </Fold>
        <div class="columns roomy">
          <Choice label="Side" options={SIDES} {...side} />
          {!isCharacter && <Stepper label="How many" least={1} most={50} {...copies} />}
        </div>
        {side.value === "party" && (
          <Check label="Make a seat for their player’s phone" {...invite} />
        )}
      </Form>
    </Page>
  );
}

export function Editing({ card }: { card: Card }) {
  const [before] = useState(card.sheet);
  const [sheet, back] = [useBound(before), `/cast/${card.id}`];
  const save = async () => {
    const changes = changed(before, sheet.value);
    const edit = () => send({ type: "edit_sheet", character: card.id, changes });
    if (!Object.keys(changes).length || (await edit())) leaveFor(back);
  };
  return (
    <Page title={`Edit ${before.name}`} back={back} wide>
      <Form submit="Save the sheet" thumb does={save}>
        <SheetFields sheet={sheet} numbers={useNumbers(sheet.value)} />
      </Form>
    </Page>
  );
}
