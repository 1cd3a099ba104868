import type { ComponentChildren } from "preact";
import { Check } from "../../ui/choices";
import { type Binder, useDraft } from "../../ui/draft";
import { Card } from "../../ui/Page";
import { cameFrom } from "../../ui/route";
import { EditPage } from "../desk/EditPage";
import { move } from "./moves";

interface SettingsFormProps<Settings> {
  title: string;
  settings: Settings;
  /** The changes that are worth saving. */
  tidy?(changes: Partial<Settings>, draft: Settings): Partial<Settings>;
  children(field: Binder<Settings>): ComponentChildren;
}

export function SettingsForm<Settings extends object>(props: SettingsFormProps<Settings>) {
  const { title, settings, tidy, children } = props;
  const edit = useDraft(title, settings);
  const save = async () => {
    const changes = tidy?.(edit.changes, edit.draft) ?? edit.changes;
    const made = await move({ type: "edit_settings", changes });
    return made || !Object.keys(changes).length ? undefined : null;
  };
  return (
    <EditPage title={title} back={cameFrom("/game")} edit={edit} save={save}>
      {children(edit.field)}
    </EditPage>
  );
}

export const UNTESTED =
  "House rulings fill gaps in the rules. They are model-written, not the author’s, and have not been playtested.";

interface RulingsProps<Name> {
  of: readonly (readonly [name: Name, label: string, otherwise: string])[];
  field(name: Name): { value: boolean; onChange(value: boolean): void };
  children?: ComponentChildren;
}

/** The house rulings that a table may turn the other way. */
export function Rulings<Name extends string>({ of, field, children }: RulingsProps<Name>) {
  return (
    <Card title="Where the rules are silent">
      <p class="quiet small">{UNTESTED} A change applies from the next roll.</p>
      {of.map(([name, label, otherwise]) => (
        <Check key={name} label={label} hint={`Otherwise ${otherwise}`} {...field(name)} />
      ))}
      {children}
    </Card>
  );
}
