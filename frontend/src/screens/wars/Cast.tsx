import { useEffect } from "preact/hooks";
import type { Desk } from "../../records/common";
import { BESTIARY, BLANK_SHEET, type Row, type Sheet, type Shown } from "../../records/wars";
import { Action, Form } from "../../ui/action";
import { Choice, Select } from "../../ui/choices";
import { useBound } from "../../ui/draft";
import { Empty, Fold, LinkLine, Page } from "../../ui/Page";
import { leaveFor, route } from "../../ui/route";
import { dotted } from "../../ui/words";
import { Panes } from "../desk/Desk";
import { Editing, Enlisting } from "./builder/Builder";
import { GmTools } from "./GmTools";
import { SIDES, send, useCard } from "./playing";
import { SheetCards } from "./SheetCards";
import { Bars, hpOf, Tags } from "./Standing";

const NEW_SEAT = "new";
const STARTS: Record<string, readonly [label: string, sheet: Sheet]> = {
  character: ["New character", { ...BLANK_SHEET, ancestry: "nephilim" }],
  creature: ["New creature", BLANK_SHEET],
  ...Object.fromEntries(BESTIARY.map((being, place) => [place, [`New ${being.name}`, being]])),
};

export function Cast({ shown, desk }: { shown: Shown; desk: Desk }) {
  const [, id, step = ""] = route.value;
  const row = shown.rows.find((one) => one.id === id);
  const start = id === "new" ? STARTS[step] : undefined;
  return (
    <Panes list={<Roster rows={shown.rows} />} open={Boolean(row ?? start)}>
      {start && <Enlisting key={step} title={start[0]} start={start[1]} />}
      {row && <Member key={row.id} row={row} shown={shown} desk={desk} edits={step === "edit"} />}
      {!row && !start && (
        <div class="page">
          <Empty>Choose someone to see their sheet, or build someone new.</Empty>
        </div>
      )}
    </Panes>
  );
}

function Roster({ rows }: { rows: readonly Row[] }) {
  const adding = (keys: string[]) => (
    <div class="actions">
      {keys.map((key) => (
        <a key={key} class="button" href={`#/cast/new/${key}`}>
          {STARTS[key]?.[0]}
        </a>
      ))}
    </div>
  );
  return (
    <Page title="Cast">
      {adding(["character", "creature"])}
      <Fold title="Cosmic beings">{adding(BESTIARY.map((_, place) => String(place)))}</Fold>
      {(["party", "foe"] as const).map((side) => {
        const members = rows.filter((row) => row.side === side);
        return (
          members.length > 0 && (
            <ul class="list" key={side} aria-label={side === "party" ? "The party" : "Foes"}>
              {members.map(({ id, name, gauges }) => (
                <LinkLine
                  key={id}
                  to={`/cast/${id}`}
                  hint={
                    gauges &&
                    dotted(gauges.kind, gauges.missing.length ? "numbers missing" : hpOf(gauges))
                  }
                >
                  {name}
                </LinkLine>
              ))}
            </ul>
          )
        );
      })}
    </Page>
  );
}

function Member(props: { row: Row; shown: Shown; desk: Desk; edits: boolean }) {
  const { row, shown, desk, edits } = props;
  const [card, character] = [useCard(shown, row.id), row.id];
  if (edits) return card ? <Editing card={card} /> : null;
  const edit = (
    <a class="button" href={`#/cast/${character}/edit`}>
      Edit
    </a>
  );
  return (
    <Page title={row.name} back="/cast" aside={edit} wide>
      <div class="row">
        <span class="quiet kind">{row.gauges?.kind}</span>
        <Tags row={row} />
      </div>
      {row.gauges?.missing.length ? (
        <p class="notice">Missing: {row.gauges.missing.join(", ")}.</p>
      ) : null}
      {row.gauges && <Bars gauges={row.gauges} />}
      <GmTools row={row} shown={shown} />
      {card?.forfeit && (
        <Action does={() => send({ type: "atone", character })}>
          They have atoned: return what vanished
        </Action>
      )}
      {card ? <SheetCards card={card} /> : <p class="quiet">Working out the sheet…</p>}
      <Fold title="Side, player and removal" card>
        <Assigning row={row} desk={desk} />
        <Action
          look="danger"
          does={async () => (await send({ type: "retire", character })) && leaveFor("/cast")}
        >
          Remove from the game
        </Action>
      </Fold>
    </Page>
  );
}

function Assigning({ row: { id: character, side, seat }, desk }: { row: Row; desk: Desk }) {
  const [chosenSide, chosenSeat] = [useBound(side), useBound(seat)];
  const players = desk.seats.filter(({ role }) => role === "player");
  const assign = () =>
    send({
      type: "assign",
      character,
      side: chosenSide.value,
      ...(chosenSeat.value === NEW_SEAT ? { invite: true } : { seat: chosenSeat.value }),
    });
  useEffect(() => chosenSeat.onChange(seat), [seat]);
  return (
    <Form submit="Save side and player" look="" does={assign}>
      <Choice label="Side" options={SIDES} {...chosenSide} />
      <Select
        label="Played by"
        hint="Invitations are under Game"
        options={[
          [null, "The GM"],
          ...players.map(({ id, name }) => [id, `${name}’s seat`] as const),
          [NEW_SEAT, "A new player"],
        ]}
        {...chosenSeat}
      />
    </Form>
  );
}
