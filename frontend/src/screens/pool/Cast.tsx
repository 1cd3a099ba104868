// A GM's characters: the party, and everyone else.

import type { Desk } from "../../records/common";
import { BLANK_SHEET, type CharacterView, type Sheet } from "../../records/pool";
import { Action, Form } from "../../ui/action";
import { Check, Select } from "../../ui/choices";
import { changed, useBound, useDraft } from "../../ui/draft";
import { NumberField, TextField } from "../../ui/fields";
import { Card, Empty, Fold, Page } from "../../ui/Page";
import { go, leaveFor, route } from "../../ui/route";
import { Panes } from "../desk/Desk";
import { Invitation } from "../desk/Invitation";
import { Meter } from "../table/TurnOrder";
import { Extras } from "./Extras";
import { act, type Holding, held, type Playing, partyFirst } from "./playing";
import { SheetCards } from "./SheetCards";
import { SheetForm } from "./SheetForm";

export function Cast({ play, desk }: Playing & { desk: Desk }) {
  const [, id = ""] = route.value;
  const who = held(play, id) ?? partyFirst(play)[0];
  const list = (
    <div class="stack">
      <h2>Cast</h2>
      <div class="actions">
        <a class="button" href="#/cast/new">
          New sheet
        </a>
        <a class="button" href="#/cast/extras">
          Quick NPCs
        </a>
      </div>
      {who && (
        <ul class="list">
          {partyFirst(play).map((one) => (
            <Row key={one.id} who={one} current={one.id === id} />
          ))}
        </ul>
      )}
    </div>
  );
  return (
    <Panes list={list} open={Boolean(id)}>
      {id === "new" ? (
        <NewSheet play={play} />
      ) : id === "extras" ? (
        <Page title="Quick NPCs" back="/cast">
          <Extras play={play} added={([first]) => leaveFor(`/cast/${first}`)} />
        </Page>
      ) : who ? (
        <Member key={who.id} play={play} who={who} desk={desk} />
      ) : (
        <Page title="No characters yet">
          <Empty>Type in your weapons and Spells under Game, then each sheet here.</Empty>
        </Page>
      )}
    </Panes>
  );
}

function Row({
  who: { id, sheet, vitals, npc, dead },
  current,
}: {
  who: CharacterView;
  current: boolean;
}) {
  return (
    <li>
      <a class="line" href={`#/cast/${id}`} aria-current={current ? "page" : undefined}>
        <span class={dead ? "grow struck" : "grow"}>
          {sheet.name}
          {npc && <small>NPC</small>}
        </span>
        <Meter label="Health" value={vitals.health} most={sheet.resources.health} />
      </a>
    </li>
  );
}

function NewSheet({ play }: Playing) {
  const npc = useBound(false);
  const create = async (sheet: Sheet) => {
    const id = await act({ type: "create_character", sheet, npc: npc.value });
    if (id) leaveFor(`/cast/${id}`);
  };
  return (
    <Page title="New sheet" back="/cast">
      <Check label="An NPC" hint="Hidden from the players, with no invitation" {...npc} />
      <SheetForm settings={play.shown.settings} start={BLANK_SHEET} save={create} />
    </Page>
  );
}

function Member({ play, who, desk }: Holding & { desk: Desk }) {
  const [character, here] = [who.id, `/cast/${who.id}`];
  if (route.value[2] === "edit") {
    const save = async (sheet: Sheet, start: Sheet) => {
      const changes = changed(start, sheet);
      const unchanged = !Object.keys(changed(who.sheet, { ...who.sheet, ...changes })).length;
      if (unchanged || (await act({ type: "edit_sheet", character, changes }))) leaveFor(here);
    };
    return (
      <Page title={`Edit ${who.sheet.name}`} back={here}>
        <SheetForm settings={play.shown.settings} start={who.sheet} save={save} />
      </Page>
    );
  }
  const edit = (
    <a class="button" href={`#${here}/edit`}>
      Edit
    </a>
  );
  return (
    <Page title={who.sheet.name} back="/cast" aside={edit}>
      <SheetCards play={play} who={who} />
      <Harm who={who} />
      <Player who={who} desk={desk} />
      <Action look="danger" does={() => act({ type: "retire", character }).then(() => go("/cast"))}>
        Remove from the game
      </Action>
    </Page>
  );
}

function Harm({ who: { id: character, vitals } }: { who: CharacterView }) {
  const [harm, field] = useDraft({ damage: 1, source: "" });
  const health = useBound(vitals.health);
  const set = (changes: Partial<typeof vitals>) => act({ type: "set_vitals", character, changes });
  const inflict = async () => {
    await act({ type: "harm", character, ...harm });
    go("/roll");
  };
  return (
    <Card title="Harm">
      <Form submit="Inflict, and offer Resist" look="" does={inflict}>
        <div class="columns">
          <NumberField label="Damage" {...field("damage")} />
          <TextField label="From" placeholder="A fall" {...field("source")} />
        </div>
      </Form>
      <div class="actions">
        <Action does={() => set({ blind: !vitals.blind })}>
          {vitals.blind ? "Restore sight" : "Blind"}
        </Action>
        <Action does={() => set({ deaf: !vitals.deaf })}>
          {vitals.deaf ? "Restore hearing" : "Deafen"}
        </Action>
      </div>
      <Fold title="Set Health outright">
        <Form submit="Set it" look="" does={() => set({ health: health.value })}>
          <NumberField label="Health points" {...health} />
        </Form>
      </Fold>
    </Card>
  );
}

function Player({ who, desk }: { who: CharacterView; desk: Desk }) {
  const [seat, inviting] = [useBound(who.seat), useBound(false)];
  const players = desk.seats.filter(({ role }) => role === "player");
  const own = players.find(({ id }) => id === who.seat);
  const options = [
    [null, "The GM"] as const,
    ...players.map(({ id, name }) => [id, name] as const),
  ];
  return (
    <Card title="Player">
      {/* A key is in the page only while someone asks to see it. */}
      {own && <Check label="Show the invitation" {...inviting} />}
      {own && inviting.value && <Invitation seat={own} />}
      <Fold title="Hand to another seat">
        <Form
          submit="Hand over"
          look=""
          does={() => act({ type: "set_player", character: who.id, seat: seat.value })}
        >
          <Select<string | null> label="Played by" options={options} {...seat} />
        </Form>
      </Fold>
    </Card>
  );
}
