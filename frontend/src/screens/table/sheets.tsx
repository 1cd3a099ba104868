// Writing a sheet. What was typed outlives its screen, so a look at another tab loses nothing.

import type { ComponentChildren } from "preact";
import { Check } from "../../ui/choices";
import { type Bound, changed } from "../../ui/draft";
import { leaveFor } from "../../ui/route";
import { EditPage } from "../desk/EditPage";
import { type Editing, editing } from "../desk/editing";

function whole<Sheet extends object>({ draft, change }: Editing<Sheet>): Bound<Sheet> {
  return { value: draft, onChange: (next) => change(changed(draft, next)) };
}

/** `kind` tells it from the game's other new sheets. Call `added` with what saving it came to. */
export function newSheet<Sheet extends object>(kind: string, blank: Sheet) {
  const edit = editing(`new ${kind}`, blank);
  const added = (character: string | null, invited: boolean) => {
    if (!character) return;
    edit.forget();
    leaveFor(`/cast/${character}/${invited ? "invite" : "sheet"}`);
  };
  return { sheet: whole(edit), added };
}

interface SheetEditorProps<Sheet> {
  id: string;
  sheet: Sheet;
  save(changes: Partial<Sheet>): Promise<string | null>;
  children(draft: Bound<Sheet>): ComponentChildren;
}

export function SheetEditor<Sheet extends { name: string }>(props: SheetEditorProps<Sheet>) {
  const { id, sheet, children } = props;
  const [edit, back] = [editing(id, sheet), `/cast/${id}/sheet`];
  const save = async () =>
    !Object.keys(edit.changes).length || (await props.save(edit.changes)) ? back : null;
  return (
    <EditPage title={`Edit ${sheet.name}`} back={back} edit={edit} save={save}>
      {children(whole(edit))}
    </EditPage>
  );
}

export function InviteField(invite: Bound<boolean>) {
  return <Check label="A player will use a phone" hint="Makes an invitation" {...invite} />;
}
