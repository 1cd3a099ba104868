// A sheet being written, with the engine's working of it alongside.

import type { Card, Numbers, Row, Sheet } from "../../../records/wars";
import { Form } from "../../../ui/action";
import { Choice, Stepper } from "../../../ui/choices";
import { type Bound, useBound } from "../../../ui/draft";
import { BLANK, NumberField } from "../../../ui/fields";
import { Fold } from "../../../ui/Page";
import { usePreview } from "../../desk/command";
import { orNull } from "../../table/numbers";
import { InviteField, newSheet, SheetEditor } from "../../table/sheets";
import { act, SIDES } from "../playing";
import { SheetFields } from "./SheetFields";

function useNumbers(sheet: Sheet): Numbers | undefined {
  // The name, and half-written weapons and spells, would only get the preview refused.
  const bare = { ...sheet, name: "?", weapons: [], spells: [], skills: [], aura: null, notes: "" };
  return usePreview<Numbers>({ type: "enlist", sheet: bare }).value;
}

export function Enlisting({ kind, start }: { kind: string; start: Sheet }) {
  const isCharacter = start.ancestry !== null;
  const { sheet, added } = newSheet(kind, start);
  const side = useBound<Row["side"]>(isCharacter ? "party" : "foe");
  const [invite, copies] = [useBound(isCharacter), useBound(1)];
  const [rp, cp, numbers] = [useBound(BLANK), useBound(BLANK), useNumbers(sheet.value)];
  const invited = invite.value && side.value === "party";
  const enlist = async () => {
    const made = await act({
      type: "enlist",
      sheet: sheet.value,
      side: side.value,
      invite: invited,
      copies: copies.value,
      rp: orNull(rp.value),
      cp: orNull(cp.value),
    });
    added(made, invited);
  };
  return (
    <Form submit="Save" thumb does={enlist}>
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
      {side.value === "party" && <InviteField {...invite} />}
    </Form>
  );
}

export function Editing({ card: { id: character, sheet } }: { card: Card }) {
  return (
    <SheetEditor
      id={character}
      sheet={sheet}
      save={(changes) => act({ type: "edit_sheet", character, changes })}
    >
      {(draft) => <WorkedOut {...draft} />}
    </SheetEditor>
  );
}

function WorkedOut(sheet: Bound<Sheet>) {
  return <SheetFields sheet={sheet} numbers={useNumbers(sheet.value)} />;
}
