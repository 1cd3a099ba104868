// Making or editing a character. A broken creation rule draws a warning, and never stops the GM.

import { useState } from "preact/hooks";
import {
  COLOURS,
  type CreateCharacter,
  type Dossier,
  type EditCharacter,
  type GmView,
  type Member,
  type Sheet,
  type Thing,
} from "../../../records/lives";
import { Form } from "../../../ui/action";
import { Check, type Options, optionsOf, Rows, Select } from "../../../ui/choices";
import { type Binder, changed, fieldsOf, useBound, useDraft } from "../../../ui/draft";
import { NumberField, TextArea, TextField } from "../../../ui/fields";
import { Page, Warnings } from "../../../ui/Page";
import { leaveFor } from "../../../ui/route";
import { describeColour } from "../../../ui/Stone";
import { usePreview } from "../../desk/command";
import { type Running, run } from "./commands";
import { BLANK_THING, ThingFields } from "./Items";
import { BLANK_LIFE, LifeFields, tidyLives } from "./LifeFields";

const NEW_SEAT = "new";

export function CharacterForm({ play, desk, member }: Running & { member: Member | undefined }) {
  const [before] = useState(member); // Another GM's changes may arrive while the form is open.
  const [sheet, field] = useDraft(before?.sheet ?? blankSheet(play));
  const [dossier, gmField] = useDraft<Dossier>(
    before?.dossier ?? { seat: NEW_SEAT, npc: false, notes: "" },
  );
  const equipment = useBound<readonly Thing[]>([]);

  const tidy = {
    ...sheet,
    lives: tidyLives(sheet.lives),
    secrets: sheet.secrets.filter((s) => s.trim()),
    goals: sheet.goals.filter((goal) => goal.trim()),
  };
  const invite = dossier.seat === NEW_SEAT;
  const command: CreateCharacter | EditCharacter = before
    ? {
        type: "edit_character",
        character: before.id,
        sheet: changed(before.sheet, tidy),
        dossier: changed(before.dossier, dossier),
      }
    : {
        type: "create_character",
        sheet: tidy,
        dossier: { ...dossier, seat: invite ? null : dossier.seat },
        equipment: equipment.value,
        invite,
      };
  const warnings =
    usePreview<{ warnings: string[] }>(sheet.name ? command : null).value?.warnings ?? [];
  const save = async () => {
    const events = await run(command);
    const id = before?.id ?? events.find(({ type }) => type === "character.created")?.id;
    leaveFor(`/cast/${id}/${invite ? "invite" : "sheet"}`);
  };

  const seats: Options<string | null> = [
    ...(before ? [] : [[NEW_SEAT, "A new player, by invitation"] as const]),
    [null, "Paper"],
    ...desk.seats
      .filter(({ role }) => role === "player")
      .map(({ id, name }) => [id, `${name}'s phone`] as const),
  ];
  return (
    <Page title={before ? `Edit ${before.sheet.name}` : "New character"} back="/cast">
      <Form submit={warnings.length ? "Save anyway" : "Save"} does={save} thumb>
        <Nature play={play} sheet={sheet} field={field} />
        <Select label="Played on" options={seats} {...gmField("seat")} />
        <div>
          <Check
            label="An NPC"
            hint="Give a cover name above. Only GMs know."
            {...gmField("npc")}
          />
          {(dossier.npc || sheet.human) && (
            <Check
              label="Human"
              hint="Orichalka is an ordinary knife to them"
              {...field("human")}
            />
          )}
        </div>
        <Rows noun="Past life" add="Add a past life" blank={BLANK_LIFE} {...field("lives")}>
          {(life) => <LifeFields life={life} settings={play.settings} />}
        </Rows>
        <Rows noun="Secret" add="Add a secret" blank="" {...field("secrets")}>
          {(secret) => <TextArea label="For this player alone" {...secret} />}
        </Rows>
        <Rows noun="Goal" add="Add a goal" blank="" {...field("goals")}>
          {(goal) => <TextArea label="What this player is after" {...goal} />}
        </Rows>
        {!before && (
          <Rows noun="Item" add="Add equipment" blank={BLANK_THING} {...equipment}>
            {(thing) => <ThingFields field={fieldsOf(thing)} />}
          </Rows>
        )}
        <TextArea label="Notes for GMs only" {...gmField("notes")} />
        <Warnings of={warnings} />
      </Form>
    </Page>
  );
}

function Nature({ play, sheet, field }: { play: GmView; sheet: Sheet; field: Binder<Sheet> }) {
  const { elements, tribes, closed_tribes } = play.settings;
  const fitting = elements.filter(({ name }) => !sheet.element || name === sheet.element);
  const tribeOptions: Options<number | null> = tribes.map(({ number, name }) => [
    number,
    `${number} ${name}${closed_tribes.includes(number) ? " (closed)" : ""}`,
  ]);
  return (
    <>
      <div class="columns">
        <TextField label="Name" {...field("name")} />
        <NumberField label="Ka" {...field("ka")} />
      </div>
      <div class="columns">
        <Select
          label="Element"
          options={optionsOf(elements.map(({ name }) => name))}
          {...field("element")}
        />
        <TextField
          label="Metamorphosis"
          suggestions={fitting.flatMap((one) => one.metamorphoses)}
          {...field("metamorphosis")}
        />
      </div>
      <div class="columns">
        <Select label="Tribe" options={tribeOptions} {...field("tribe")} />
        <Select<string>
          label="Stone colour"
          options={COLOURS.map((one) => [one.name, describeColour(one)])}
          {...field("colour")}
        />
      </div>
      <TextField label="Stasis object" {...field("stasis")} />
    </>
  );
}

function blankSheet({ cast }: GmView): Sheet {
  const unused = COLOURS.find(({ name }) => !cast.some(({ sheet }) => sheet.colour === name));
  return {
    name: "",
    ka: 14,
    element: "",
    metamorphosis: "",
    tribe: null,
    lives: [BLANK_LIFE, BLANK_LIFE],
    stasis: "",
    colour: unused?.name ?? "",
    secrets: [],
    goals: [],
    human: false,
  };
}
