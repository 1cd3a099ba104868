import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Element, type Settings, WEEKDAYS } from "../../../records/lives";
import { Form } from "../../../ui/action";
import { Check, member, type Options, Rows, Select } from "../../../ui/choices";
import { type Binder, type Bound, changed, fieldsOf, useDraft } from "../../../ui/draft";
import {
  ListField,
  NumberField,
  numberIn,
  TextArea,
  TextField,
  TimeField,
  useText,
} from "../../../ui/fields";
import { Card, Fold, Page } from "../../../ui/Page";
import { leaveFor } from "../../../ui/route";
import { capital } from "../../../ui/words";
import { run } from "./commands";

interface Props {
  settings: Settings;
}

function SettingsForm(
  props: Props & { title: string; children: (field: Binder<Settings>) => ComponentChildren },
) {
  const [before] = useState(props.settings);
  const [draft, field] = useDraft(before);
  const save = () =>
    run({ type: "edit_settings", changes: changed(before, draft) }).then(() => leaveFor("/game"));
  return (
    <Page title={props.title} back="/game">
      <Form submit="Save" does={save} thumb>
        {props.children(field)}
      </Form>
    </Page>
  );
}

export function DaySettings({ settings }: Props) {
  return (
    <SettingsForm title="The day" settings={settings}>
      {(field) => (
        <>
          <TimeField
            label="Game starts"
            hint="Beats are timed from this."
            dated
            {...field("starts_at")}
          />
          <TimeField label="Game ends" dated {...field("ends_at")} />
          <TextField label="Meeting place" {...field("meeting_place")} />
          <NumberField
            label="Minutes between GM meetings"
            hint="0 for none."
            {...field("meeting_minutes")}
          />
          <TextArea label="Briefing" hint="Every player can read it." {...field("briefing")} />
          <Card title="Safety">
            <TextField label="Stop word" {...field("stop_word")} />
            <TextArea label="In an emergency" {...field("emergency_contact")} />
            <TextArea label="Boundaries" {...field("boundaries")} />
            <TextField label="The sign that NPCs show" {...field("npc_sign")} />
          </Card>
        </>
      )}
    </SettingsForm>
  );
}

export function HouseRulings({ settings }: Props) {
  const weekdays: Options<Settings["weekday"]> = [
    [null, "Follow the calendar"],
    ...WEEKDAYS.map((day) => [day, capital(day)] as const),
  ];
  return (
    <SettingsForm title="House rulings" settings={settings}>
      {(field) => (
        <>
          <Card title="Challenges">
            <NumberField label="Minutes out of action" {...field("idle_minutes")} />
            <NumberField label="Fewest stones that skills leave" {...field("fewest_stones")} />
            <Check label="Allies' skills count" {...field("ally_skills_count")} />
            <Check label="Round an ally's half up" {...field("allies_round_up")} />
          </Card>
          <Card title="Magic">
            <NumberField label="Minutes between spells" {...field("magic_minutes")} />
            <Difficulties {...field("difficulties")} />
            <Select label="Day of the week" options={weekdays} {...field("weekday")} />
            <Check
              label="Ka vision is free"
              hint="No wait, and no burnout"
              {...field("ka_vision_is_free")}
            />
            <Check
              label="Failures add up over the game"
              hint="Otherwise only three in a row burn out"
              {...field("failures_add_up")}
            />
          </Card>
        </>
      )}
    </SettingsForm>
  );
}

function Difficulties(bound: Bound<readonly number[]>) {
  const read = (text: string) =>
    text
      .split(/[,;\s]+/)
      .filter(Boolean)
      .map(numberIn);
  return (
    <TextField label="Difficulty buttons" {...useText(bound, read, (list) => list.join(", "))} />
  );
}

export function Lists({ settings }: Props) {
  return (
    <SettingsForm title="Elements and tribes" settings={settings}>
      {(field) => (
        <>
          <p class="quiet">The rules give no such lists, so these are yours to change.</p>
          <ListField label="Disciplines" {...field("disciplines")} />
          <Fold title="Elements and their days">
            <Rows<Element>
              noun="Element"
              add="Add an element"
              blank={{ name: "", metamorphoses: [], days: [] }}
              {...field("elements")}
            >
              {(element) => <ElementFields {...element} />}
            </Rows>
          </Fold>
          <Fold title="Tribes">
            <Tribes field={field} />
          </Fold>
        </>
      )}
    </SettingsForm>
  );
}

function ElementFields(element: Bound<Element>) {
  const field = fieldsOf(element);
  const { value: days, onChange } = field("days");
  return (
    <>
      <TextField label="Name" {...field("name")} />
      <ListField label="Metamorphoses" {...field("metamorphoses")} />
      <fieldset class="columns days">
        <legend>Neutral stones added on each day</legend>
        {WEEKDAYS.map((day) => (
          <NumberField
            key={day}
            label={capital(day.slice(0, 3))}
            negative
            value={days.find((one) => one.day === day)?.stones ?? null}
            onChange={(stones) =>
              onChange([
                ...days.filter((one) => one.day !== day),
                ...(Number.isNaN(stones) ? [] : [{ day, stones }]),
              ])
            }
          />
        ))}
      </fieldset>
    </>
  );
}

function Tribes({ field }: { field: Binder<Settings> }) {
  const { value: tribes, onChange } = field("tribes");
  return (
    <>
      <p class="quiet small">
        The rules close “17 (Moon)”, but the tarot's 17 is the Star and its Moon is 18, so both
        start closed.
      </p>
      {tribes.map((tribe) => {
        const own = fieldsOf({
          value: tribe,
          onChange: (next) => onChange(tribes.map((one) => (one === tribe ? next : one))),
        });
        return (
          <Fold card key={tribe.number} title={`${tribe.number} ${tribe.name}`}>
            <TextField label="Name" {...own("name")} />
            <TextArea label="What everyone knows of them" {...own("guide")} />
            <Check label="Closed to players" {...member(field("closed_tribes"), tribe.number)} />
          </Fold>
        );
      })}
    </>
  );
}
