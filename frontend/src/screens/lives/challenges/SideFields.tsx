import type {
  Ally,
  ChallengeDrawn,
  DrawChallenge,
  Lineup,
  Settings,
  Side,
} from "../../../records/lives";
import { COLOURS } from "../../../records/stones";
import { Action } from "../../../ui/action";
import { type Options, Select, Stepper } from "../../../ui/choices";
import { type Bound, fieldsOf } from "../../../ui/draft";
import { BLANK, type Labelled, NumberField, TextField } from "../../../ui/fields";
import type { Share } from "../../../ui/Odds";
import { describeColour } from "../../../ui/Stone";
import { called } from "./sides";

export const NOBODY: Side = { ka: BLANK, skills: 0, name: "", colour: "" };
export const NO_ALLY: Ally = { ...NOBODY, promise: null };

export function ColourField(props: Labelled & Bound<string>) {
  const colours: Options<string> = COLOURS.map((colour) => [colour.name, describeColour(colour)]);
  return <Select {...props} options={[["", "Not given"], ...colours]} />;
}

export function KaAndName<S extends Side>(props: {
  whose: string;
  side: Bound<S>;
  focused?: boolean;
}) {
  const { value, onChange } = props.side;
  return (
    <div class="columns ka-and-name">
      <NumberField
        label={`${props.whose} Ka`}
        focused={props.focused}
        value={value.ka}
        onChange={(ka) => onChange({ ...value, ka })}
      />
      <TextField
        label={`${props.whose} name`}
        placeholder="Optional"
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
    </div>
  );
}

interface AllyProps {
  ally: Bound<Ally>;
  part: ChallengeDrawn["part"];
  settings: Settings;
}

export function AllyFields({ ally, part, settings }: AllyProps) {
  const field = fieldsOf(ally);
  const promises: Options<Ally["promise"]> = [
    [null, "Not said"],
    ["attacker", part === "attacker" ? "Me" : "The attacker"],
    ["defender", part === "defender" ? "Me" : "The defender"],
  ];
  return (
    <>
      <KaAndName whose="Ally's" side={ally} focused={Number.isNaN(ally.value.ka)} />
      <div class="columns">
        <Select label="Promises to help" options={promises} {...field("promise")} />
        <ColourField label="Ally's colour" {...field("colour")} />
        {settings.ally_skills_count && <Stepper label="Ally's skills" {...field("skills")} />}
      </div>
    </>
  );
}

interface WithoutDrawingProps {
  lineup: Lineup;
  shares: readonly Share[];
  record: (outcome: Partial<DrawChallenge>) => unknown;
}

export function WithoutDrawing({ lineup, shares, record }: WithoutDrawingProps) {
  return (
    <>
      <h2>Used real stones?</h2>
      {shares.map(
        ({ owner, stones }, entered) =>
          stones > 0 && (
            <Action key={entered} does={() => record({ entered })}>
              {owner}'s stone came out
            </Action>
          ),
      )}
      <h2>Giving in?</h2>
      {(["attacker", "defender"] as const).map((side) => (
        <Action key={side} does={() => record({ conceded_by: side })}>
          {called(lineup[side], side)} concedes
        </Action>
      ))}
    </>
  );
}
