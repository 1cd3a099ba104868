import type { Matter, Shown } from "../../records/wars";
import { Form } from "../../ui/action";
import { useDraft } from "../../ui/draft";
import { BLANK, NumberField } from "../../ui/fields";
import { Fold } from "../../ui/Page";
import { isGm } from "../table/moves";
import { Waiting } from "../table/Waiting";
import { Workings } from "../table/Working";
import { Offers } from "./Offers";
import { deal } from "./playing";

const OPENINGS_IN_SIGHT = 4;

/** Rolls, damage and questions that wait for an answer. */
export function Matters({ shown }: { shown: Shown }) {
  return (
    <>
      {shown.matters.map((matter) => (
        <MatterCard key={`${matter.kind} ${matter.id}`} matter={matter} shown={shown} />
      ))}
    </>
  );
}

function MatterCard({ matter, shown }: { matter: Matter; shown: Shown }) {
  const { kind, title, text, totals, settle, offers, more, lots } = matter;
  const offered = <Offers of={offers} shown={shown} />;
  const crowded = kind === "opening" && offers.length > OPENINGS_IN_SIGHT;
  const setsAmount = kind === "blow" && isGm();
  const typed = lots.length > 0 && <TypedTotals matter={matter} />;
  const wanted = settle.length + lots.length > 0;
  return (
    <Waiting label={title} step={wanted && kind} grave={kind === "dying"}>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {crowded ? <Fold title="Who reacts?">{offered}</Fold> : offered}
      <Offers of={settle} shown={shown} look={settle.length === 1 ? "primary" : ""} />
      {settle.length ? typed && <Fold title="Type the totals">{typed}</Fold> : typed}
      {(totals.length > 0 || more.length > 0) && (
        <Fold title={more.length ? "Working, and more" : "Working"}>
          <Workings of={totals} />
          <Offers of={more} shown={shown} />
          {setsAmount && <OwnAmount matter={matter.id} />}
        </Fold>
      )}
    </Waiting>
  );
}

function TypedTotals({ matter: { id, lots, roller } }: { matter: Matter }) {
  const edit = useDraft(`totals ${id}`, { totals: lots.map(() => BLANK) });
  const { value: totals, onChange } = edit.field("totals");
  return (
    <Form
      draft={edit}
      submit="Use these totals"
      does={() => deal({ type: "roll_damage", character: roller ?? "", matter: id, totals })}
    >
      <div class="columns">
        {lots.map((lot, place) => (
          <NumberField
            key={place}
            label={lot}
            value={totals[place] ?? BLANK}
            onChange={(typed) => onChange(totals.map((old, at) => (at === place ? typed : old)))}
          />
        ))}
      </div>
    </Form>
  );
}

function OwnAmount({ matter }: { matter: string }) {
  const edit = useDraft(`own amount ${matter}`, { total: 0 });
  const { draft, field } = edit;
  return (
    <Form
      draft={edit}
      submit="Apply my figure"
      look=""
      does={() => deal({ type: "apply_damage", matter, total: orRefused(draft.total) })}
    >
      <NumberField label="Your own figure, in HP" {...field("total")} />
    </Form>
  );
}

/** A blank would reach the engine as "no figure", and apply the rolled one. */
function orRefused(total: number): number {
  return Number.isNaN(total) ? -1 : total;
}
