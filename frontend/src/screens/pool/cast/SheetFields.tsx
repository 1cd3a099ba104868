import { useState } from "preact/hooks";
import {
  type Domain,
  MENTAL,
  PHYSICAL,
  RESOURCES,
  type Settings,
  type Sheet,
  SKILLS,
  type Skill,
} from "../../../records/pool";
import { Check, member, Rows, Select } from "../../../ui/choices";
import { type Bound, fieldsOf } from "../../../ui/draft";
import { ListField, NumberField, TextField } from "../../../ui/fields";
import { Card } from "../../../ui/Page";
import { capital } from "../../../ui/words";
import { MAGIC_OPTIONS } from "../options";

export function SheetFields({ settings, ...sheet }: Bound<Sheet> & { settings: Settings }) {
  const field = fieldsOf(sheet);
  const [talent, resource] = [fieldsOf(field("talents")), fieldsOf(field("resources"))];
  const blankDomain: Domain = { name: "", level: 1, resource: "arcanum" };
  return (
    <>
      <TextField label="Name" {...field("name")} />
      <TextField label="Concept" {...field("concept")} />
      <Card title="Talents">
        {[PHYSICAL, MENTAL].map((group) => (
          <div class="columns levels" key={group[0]}>
            {group.map((name) => (
              <NumberField key={name} label={capital(name)} {...talent(name)} />
            ))}
          </div>
        ))}
      </Card>
      <Card title="Resources">
        <div class="columns levels">
          {RESOURCES.map((name) => (
            <NumberField key={name} label={capital(name)} {...resource(name)} />
          ))}
        </div>
        <TextField label="Patron Deity" hint="Needed from Divinity 1" {...field("patron")} />
      </Card>
      <Skills {...field("skills")} />
      <Card title="Domains and Arts">
        <Rows noun="Domain" add="Add a Domain" blank={blankDomain} {...field("domains")}>
          {(row) => (
            <div class="columns">
              <Rated
                row={row}
                noun="Domain"
                suggestions={settings.domains.map(({ name }) => name)}
              />
              <Select label="Capped by" options={MAGIC_OPTIONS} {...fieldsOf(row)("resource")} />
            </div>
          )}
        </Rows>
        <Rows noun="Art" add="Add an Art" blank={{ name: "", level: 1 }} {...field("arts")}>
          {(row) => (
            <div class="columns">
              <Rated row={row} noun="Art" suggestions={settings.arts} />
            </div>
          )}
        </Rows>
      </Card>
      <Card title="Weapons, Spells and Techniques">
        <p class="quiet small">
          These come from <a href="#/game/lists">your own lists</a>.
        </p>
        <div class="columns ticks">
          {(["weapons", "powers"] as const).map((list) =>
            settings[list].map(({ name }) => (
              <Check key={list + name} label={name} {...member(field(list), name)} />
            )),
          )}
        </div>
        <Check
          label="A shield or off-hand weapon"
          hint="The free Dodge may then be a Parry"
          {...field("off_hand")}
        />
      </Card>
      <Card title="Languages">
        <ListField
          label="Known from the start"
          hint="With commas between"
          {...field("languages")}
        />
        <ListField
          label="From Linguistics"
          hint="Three for each level"
          {...field("extra_languages")}
        />
      </Card>
    </>
  );
}

function Rated<R extends Skill>(props: {
  row: Bound<R>;
  noun: string;
  suggestions?: readonly string[];
}) {
  const { value, onChange } = props.row;
  return (
    <>
      <TextField
        label={`${props.noun} name`}
        suggestions={props.suggestions ?? []}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <NumberField
        label={`${props.noun} level`}
        value={value.level}
        onChange={(level) => onChange({ ...value, level })}
      />
    </>
  );
}

interface SkillRows {
  common: readonly Skill[];
  personal: readonly Skill[];
}

function rowsOf(skills: readonly Skill[]): SkillRows {
  const isCommon = ({ name }: Skill) => Object.hasOwn(SKILLS, name);
  return { common: skills.filter(isCommon), personal: skills.filter((one) => !isCommon(one)) };
}

function listed({ common, personal }: SkillRows): Skill[] {
  return [...common.filter(({ level }) => level), ...personal];
}

function Skills({ value, onChange }: Bound<readonly Skill[]>) {
  // Held apart, so that a Personal Skill typed as "Craft beer" stays in its row on the way.
  const [typed, setTyped] = useState<SkillRows | null>(null);
  const { common, personal } =
    typed && JSON.stringify(listed(typed)) === JSON.stringify(value) ? typed : rowsOf(value);
  const change = (rows: SkillRows) => {
    setTyped(rows);
    onChange(listed(rows));
  };
  const setLevel = (name: string) => (level: number) => {
    const others = common.filter((one) => one.name !== name);
    const sorted = [...others, { name, level }].sort((a, b) => (a.name < b.name ? -1 : 1));
    change({ common: sorted, personal });
  };
  return (
    <Card title="Skills">
      <div class="columns levels">
        {Object.keys(SKILLS).map((name) => (
          <NumberField
            key={name}
            label={name}
            placeholder="0"
            value={common.find((one) => one.name === name)?.level ?? null}
            onChange={setLevel(name)}
          />
        ))}
      </div>
      <Rows
        noun="Personal Skill"
        add="Add a Personal Skill"
        blank={{ name: "", level: 1 }}
        value={personal}
        onChange={(rows) => change({ common, personal: rows })}
      >
        {(row) => (
          <div class="columns">
            <Rated row={row} noun="Skill" />
          </div>
        )}
      </Rows>
    </Card>
  );
}
