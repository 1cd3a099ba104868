// What a GM does to a character, rather than with one.

import {
  type AddCondition,
  type Adjust,
  CONDITIONS,
  DAMAGE_TYPES,
  type Hurt,
  type Row,
  type Shown,
} from "../../records/wars";
import { Action, Form } from "../../ui/action";
import { Choice, Select } from "../../ui/choices";
import { useBound } from "../../ui/draft";
import { BLANK, NumberField, TextField } from "../../ui/fields";
import { Fold } from "../../ui/Page";
import { capital } from "../../ui/words";
import { Asking, type Finish } from "./Asking";
import { Awarding } from "./Awarding";
import { orNull, send } from "./playing";

interface ToolProps {
  row: Row;
  finish: Finish;
}

export const DAMAGE_OPTIONS = DAMAGE_TYPES.map(
  (type) => [type, type === "spirit" ? "Spirit (SI)" : capital(type)] as const,
);

export function GmTools({ row, shown }: { row: Row; shown: Shown }) {
  return (
    <div class="actions gm-tools">
      <Asking label="Harm or heal" title={`Harm or heal ${row.name}`}>
        {(finish) => <Harming row={row} shown={shown} finish={finish} />}
      </Asking>
      <Asking label="Conditions" title={`${row.name}’s conditions`}>
        {(finish) => <Conditions row={row} finish={finish} />}
      </Asking>
      <Asking label="RP and CP" title={`${row.name}’s soul`}>
        {(finish) => <Awarding character={row.id} finish={finish} />}
      </Asking>
    </div>
  );
}

function Harming({ row, shown, finish }: ToolProps & { shown: Shown }) {
  const [dice, source] = [useBound(""), useBound<string | null>(null)];
  const type = useBound<Hurt["damage_type"]>("bludgeoning");
  const hurt = () =>
    send({
      type: "hurt",
      character: row.id,
      dice: dice.value,
      damage_type: type.value,
      source: source.value,
    });
  const others = shown.rows.filter(({ id }) => id !== row.id);
  return (
    <>
      <Form submit="Deal it" does={() => finish(hurt())}>
        <div class="columns">
          <TextField label="Amount or dice" placeholder="7, or 2d6+1" focused {...dice} />
          <Select label="Type" options={DAMAGE_OPTIONS} {...type} />
        </div>
        <Select
          label="From"
          hint="It waits on the Table for reactions, and for you to apply it"
          options={[[null, "Nobody"], ...others.map(({ id, name }) => [id, name] as const)]}
          {...source}
        />
      </Form>
      <Fold title="Change a number directly">
        <Adjusting row={row} finish={finish} />
      </Fold>
    </>
  );
}

function Adjusting({ row, finish }: ToolProps) {
  const [pool, amount] = [useBound<Adjust["pool"]>("hp"), useBound(BLANK)];
  const by = (sign: number) => () =>
    finish(send({ type: "adjust", character: row.id, pool: pool.value, by: sign * amount.value }));
  return (
    <>
      <Choice<Adjust["pool"]>
        label="Number"
        options={[
          ["hp", "HP"],
          ["temporary", "Temporary HP"],
          ["si", "SI"],
          ["max_hp", "HP lost for good"],
        ]}
        {...pool}
      />
      <NumberField label="By" {...amount} />
      <div class="actions">
        <Action does={by(-1)}>Take away</Action>
        <Action does={by(1)}>Give</Action>
      </div>
    </>
  );
}

const HEALTHS = [
  ["up", "Conscious"],
  ["dying", "Dying 1"],
  ["stable", "Stable"],
  ["defeated", "Defeated"],
  ["dead", "Dead"],
] as const;

function Conditions({ row, finish }: ToolProps) {
  const character = row.id;
  const [name, value, lasts] = [useBound(""), useBound(1), useBound(BLANK)];
  const until = useBound<Exclude<AddCondition["until"], undefined>>(null);
  const counted = until.value?.startsWith("turn") || until.value === "day";
  const add = () =>
    send({
      type: "add_condition",
      character,
      name: name.value,
      value: value.value,
      until: until.value,
      lasts: counted ? orNull(lasts.value) : null,
    });
  return (
    <>
      <div class="actions">
        {row.tags.map(({ name, text }) => (
          <Action key={name} does={() => finish(send({ type: "end_condition", character, name }))}>
            End {text}
          </Action>
        ))}
      </div>
      <Form submit="Add it" does={() => finish(add())}>
        <div class="columns">
          <TextField
            label="Condition"
            placeholder="Choose or type"
            suggestions={CONDITIONS}
            {...name}
          />
          <NumberField label="Value" {...value} />
        </div>
        <Select<typeof until.value>
          label="Until"
          options={[
            [null, "Its usual end"],
            ["turn_start", "A turn of theirs begins"],
            ["turn_end", "A turn of theirs ends"],
            ["fight_end", "The fight ends"],
            ["day", "Some days have passed"],
            ["removed", "You remove it"],
          ]}
          {...until}
        />
        {counted && <NumberField label={until.value === "day" ? "Days" : "Turns"} {...lasts} />}
      </Form>
      <Fold title="Rule on life and death">
        <div class="actions">
          {HEALTHS.map(([health, label]) => (
            <Action
              key={health}
              does={() => finish(send({ type: "set_health", character, health }))}
            >
              {label}
            </Action>
          ))}
        </div>
      </Fold>
    </>
  );
}
