import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../ui/action";
import { Check } from "../../ui/choices";
import { type Binder, changed, useDraft } from "../../ui/draft";
import { Card, Page } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import { move } from "./moves";

interface SettingsFormProps<Settings> {
  title: string;
  settings: Settings;
  /** Puts the draft right before it is saved. */
  tidy?(draft: Settings): Settings;
  /** Where saving leads. */
  onward?: string;
  children(field: Binder<Settings>): ComponentChildren;
}

export function SettingsForm<Settings extends object>(props: SettingsFormProps<Settings>) {
  const { title, tidy, onward = "/game", children } = props;
  const [opened] = useState(props.settings);
  const [draft, field] = useDraft(opened);
  const save = async () => {
    await move({ type: "edit_settings", changes: changed(opened, tidy?.(draft) ?? draft) });
    leaveFor(onward);
  };
  return (
    <Page title={title} back="/game">
      <Form submit="Save" thumb does={save}>
        {children(field)}
      </Form>
    </Page>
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
