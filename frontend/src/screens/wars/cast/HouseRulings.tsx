import type { Settings } from "../../../records/wars";
import { NumberField, TextField } from "../../../ui/fields";
import { Card } from "../../../ui/Page";
import { Rulings, SettingsForm } from "../../table/SettingsForm";
import { Bullets } from "./SheetCards";

const RULINGS = [
  ["corrupted_from_five", "Corrupted begins at net −5", "at −1"],
  ["initiative_from_first_cp", "The first CP already slows initiative", "from 3 CP"],
  ["all_three_benefits", "A Surge or Stand gives all three benefits", "one is chosen"],
  ["natural_one_worsens_dying", "A natural 1 adds 2 to Dying", "1, like any failure"],
] as const;

const FIXED = [
  "Proficiency is 2, 4, 6 or 8, plus level. A boost adds 2, or 1 from 18; a flaw takes 2.",
  "A natural 1 or 20 moves a result one step, after the total is compared.",
  "Melee damage adds Strength. Of each kind of modifier, the best bonus and worst penalty count.",
  "A reroll is once, and not for a critical failure. Judgment looks at the final die.",
  "RP resistance and Divine Shield halve an attack.",
  "Everyone has Attack of Opportunity. A reaction comes back on one’s own turn.",
  "A hit on the dying adds 1. A foe with no ancestry is defeated at 0 HP.",
  "A night gives back 1 SI. A crisis with no stated end lasts until SI is full.",
  "Borrowed from Pathfinder 2e: the weapon traits, the conditions, and Treat Wounds at DC 15.",
];

export function HouseRulings({ settings }: { settings: Settings }) {
  return (
    <SettingsForm title="House rulings" settings={settings}>
      {(field) => (
        <>
          <Rulings of={RULINGS} field={field} />
          <Card title="Mass combat">
            <div class="columns ticks">
              <NumberField label="Base defence" {...field("unit_defence")} />
              <TextField label="Casualties of a hit" {...field("casualties")} />
              <NumberField label="Losses per Morale" {...field("soldiers_per_morale")} />
              <NumberField label="Starting Morale" {...field("morale")} />
              <NumberField label="Break point" {...field("break_point")} />
            </div>
          </Card>
          <Card title="The main fixed rulings">
            <Bullets of={FIXED} />
            <p class="quiet small">Where your table differs, overrule the result or undo it.</p>
          </Card>
        </>
      )}
    </SettingsForm>
  );
}
