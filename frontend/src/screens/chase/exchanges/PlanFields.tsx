// One runner's part in the coming exchange: their choices, their odds and their dice.

import type { ComponentChildren } from "preact";
import type { ChaseView, Choice, Forecast, Lane, Plan, Prospect } from "../../../records/chase";
import { FATE } from "../../../records/table";
import { member, Select } from "../../../ui/choices";
import { type Bound, fieldsOf } from "../../../ui/draft";
import { NumberField, numberIn } from "../../../ui/fields";
import { dotted, percent, signed } from "../../../ui/words";
import { facesIn } from "../../table/faces";
import { minus } from "../../table/numbers";
import { byName } from "../../table/options";
import { Toggle } from "../../table/Toggle";
import { named } from "../words";

interface PlanProps extends Bound<Plan> {
  forecast: Forecast;
  prey: readonly Lane[];
  view: ChaseView;
  /** The GM's controls, after the ways to follow. */
  children?: ComponentChildren;
}

export function PlanFields({ forecast, prey, view, children, ...bound }: PlanProps) {
  const { value: plan, onChange } = bound;
  const field = fieldsOf(bound);
  const choice = plan.choice ?? forecast.choice;
  const choose = (changes: Partial<Choice>) => {
    const next = { ...choice, ...changes };
    onChange({ ...plan, choice: next, shot_total: next.shoots ? plan.shot_total : null });
  };
  const talents = {
    value: choice.talents,
    onChange: (t: Choice["talents"]) => choose({ talents: t }),
  };
  const { option, options, shot, run } = forecast;
  const plain = options.length === 1 && option.way === "follow" && options[0]?.way === "follow";
  return (
    <>
      <div class="toggles">
        {!plain &&
          options.map(({ way, mode, label }) => (
            <Toggle
              key={label}
              value={label === option.label}
              onChange={() => choose({ way, mode })}
            >
              {label}
            </Toggle>
          ))}
        {children}
        {forecast.talents.map(({ name, level }) => (
          <Toggle key={name} {...member(talents, name)}>
            {name} {signed(level)}
          </Toggle>
        ))}
        {(forecast.can_shoot || choice.shoots) && (
          <Toggle value={choice.shoots} onChange={(shoots) => choose({ shoots })}>
            Shoot
          </Toggle>
        )}
      </div>
      {shot && prey.length > 1 && (
        <Select
          label="Shoots at"
          options={byName(prey)}
          value={forecast.target}
          onChange={(target) => choose({ target })}
        />
      )}
      {shot && (
        <Dice label="Shot" prospect={shot} view={view} {...field("shot_total")}>
          {shotOdds(shot)}
        </Dice>
      )}
      <Dice label="Run" prospect={run} view={view} {...field("total")}>
        {runOdds(forecast)}
      </Dice>
    </>
  );
}

interface DiceProps {
  label: string;
  prospect: Prospect;
  view: ChaseView;
  value: number | null;
  onChange: (total: number) => void;
  children: string;
}

function Dice({ label, prospect, view, children, ...total }: DiceProps) {
  const { answered } = prospect;
  const typed = view.settings.typed_with_pool ? "total" : "dice";
  const placeholder = answered ? minus(answered.total) : view.dice ? "roll" : "";
  return (
    <div class="attempt">
      <Odds label={label} prospect={prospect}>
        {dotted(children, answered && "already rolled")}
      </Odds>
      <NumberField
        label={`${label} ${typed}`}
        placeholder={placeholder}
        negative
        read={(text) => fateTotal(text, view.fate) ?? numberIn(text)}
        {...total}
      />
    </div>
  );
}

/** Faces such as "++0-". A lone sign is the start of a number. */
function fateTotal(text: string, fate: ChaseView["fate"]): number | null {
  const faces = /^[-+−0\s,]+$/.test(text) ? facesIn(text, FATE) : [];
  if (!fate || faces.length !== fate.count) return null;
  return faces.reduce((sum, face) => sum + face, fate.added);
}

export function Odds(props: { label: string; prospect: Prospect; children: string }) {
  const { adds, against, value } = props.prospect;
  const surcharges = against.parts.slice(1);
  return (
    <div class="grow">
      <p>
        <b>
          {props.label} {value === null ? `at ${signed(adds.value)}` : `of ${minus(value)}`} against{" "}
          {against.value}
        </b>
        {props.children && <span class="chance"> {props.children}</span>}
      </p>
      <p class="quiet small">
        {named(adds.parts)}
        {surcharges.length > 0 && `. Difficulty: ${named(surcharges)}`}
      </p>
    </div>
  );
}

export function shotOdds({ chance, value }: Prospect): string {
  if (chance === null) return "";
  if (value !== null) return chance ? "hits" : "misses";
  return `${percent(chance)} to hit`;
}

export function runOdds({ run: { chance, value }, stress, out }: Forecast): string {
  if (chance === null || stress === null || out === null) return "";
  if (value !== null) {
    return dotted(chance > 0 && "makes it", stress > 0 && `loses ${stress}`, out > 0 && "out");
  }
  return dotted(
    `${percent(chance)} to make it`,
    `${stress.toFixed(1)}\u00a0stress expected`,
    out > 0 && `${percent(out)}\u00a0out`,
  );
}
