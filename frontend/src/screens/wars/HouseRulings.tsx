import { useState } from "preact/hooks";
import type { Settings } from "../../records/wars";
import { Form } from "../../ui/action";
import { Check } from "../../ui/choices";
import { changed, useDraft } from "../../ui/draft";
import { NumberField, TextField } from "../../ui/fields";
import { Card, Page } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import { send } from "./playing";
import { Bullets } from "./SheetCards";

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
  const [draft, field] = useDraft(settings);
  const [before] = useState(settings);
  const save = async () => {
    await send({ type: "edit_settings", changes: changed(before, draft) });
    leaveFor("/game");
  };
  return (
    <Page title="House rulings" back="/game">
      <p class="quiet">
        The game’s text leaves gaps. These rulings fill them. They are not its author’s, and have
        not been playtested.
      </p>
      <Form submit="Save" thumb does={save}>
        <Card title="Your choice">
          <Check
            label="Corrupted begins at net −5"
            hint="Otherwise at −1"
            {...field("corrupted_from_five")}
          />
          <Check
            label="The first CP already slows initiative"
            hint="Otherwise from 3 CP"
            {...field("initiative_from_first_cp")}
          />
          <Check
            label="A Surge or Stand gives all three benefits"
            hint="Otherwise one is chosen"
            {...field("all_three_benefits")}
          />
          <Check
            label="A natural 1 adds 2 to Dying"
            hint="Otherwise 1, like any failure"
            {...field("natural_one_worsens_dying")}
          />
        </Card>
        <Card title="Mass combat">
          <div class="columns joining">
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
      </Form>
    </Page>
  );
}
