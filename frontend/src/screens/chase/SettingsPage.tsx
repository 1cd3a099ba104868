import { type ChaseView, GUESS, type Settings } from "../../records/chase";
import { Form } from "../../ui/action";
import { Check, Choice } from "../../ui/choices";
import { changed, useDraft } from "../../ui/draft";
import { NumberField, TextField } from "../../ui/fields";
import { Card, Page } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import { move } from "../table/moves";

const ROLLERS = [
  ["guess", `${GUESS}, a guess`],
  ["own", "Dice that I name"],
  ["none", "Nothing: we type totals"],
] as const;
const TYPED = [
  [false, "The dice alone"],
  [true, "The dice with Dex, skill and talent added"],
] as const;

/** How this table rolls, in a line or two. */
export function DiceNote({ view: { settings, dice }, link }: { view: ChaseView; link?: boolean }) {
  const rolling = {
    guess: `The rules name no dice, so ${dice} (four Fate dice) is only a guess.`,
    own: `This table rolls ${dice}.`,
    none: "This table rolls its own dice.",
  };
  return (
    <p class="quiet small">
      {rolling[settings.roller]} For real dice, type{" "}
      {settings.typed_with_pool
        ? "the total with Dex, skill and talent; the app takes off the penalties."
        : "what they show; the app adds the rest."}{" "}
      {link && <a href="#/game/settings">Change the dice</a>}
    </p>
  );
}

export function SettingsPage({ settings }: { settings: Settings }) {
  const [draft, field] = useDraft(settings);
  const save = async () => {
    const dice = draft.roller === "own" ? draft.dice : settings.dice;
    await move({ type: "edit_settings", changes: changed(settings, { ...draft, dice }) });
    leaveFor("/chase");
  };
  return (
    <Page title="Dice and settings" back="/game">
      <Form submit="Save the settings" does={save}>
        <Card title="Dice">
          <p class="quiet small">
            The chase rules never say which dice are rolled. Four Fate dice ({GUESS}) are a guess,
            made because the rules were adapted from a Fate game.
          </p>
          <Choice label="The app rolls" options={ROLLERS} {...field("roller")} />
          {draft.roller === "own" && (
            <TextField label="Dice expression" hint="Like 2d6, d10+1 or d6−d6" {...field("dice")} />
          )}
          <Choice label="A typed total is" options={TYPED} {...field("typed_with_pool")} />
        </Card>
        <Card title="House rulings">
          <Check
            label="Everyone tires in every exchange"
            hint="Otherwise they lose 1 after every fourth"
            {...field("tire_every_exchange")}
          />
          <Check
            label="Hampering puts the prey at −2"
            hint="Otherwise −1, like those who follow"
            {...field("hamper_twice")}
          />
          <NumberField
            label="Highest difficulty"
            placeholder="No cap"
            hint="With no cap, a fresher prey can win at once by naming a huge number"
            {...field("cap")}
          />
        </Card>
      </Form>
    </Page>
  );
}
