import { useLayoutEffect, useRef } from "preact/hooks";
import type { Matter, Shown } from "../../records/wars";
import { Form } from "../../ui/action";
import { useBound } from "../../ui/draft";
import { BLANK, NumberField } from "../../ui/fields";
import { Fold } from "../../ui/Page";
import { Parts } from "../table/Dice";
import { isGm } from "../table/moves";
import { Offers } from "./Offers";
import { minus, send } from "./playing";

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
  const card = useRef<HTMLElement>(null);
  // The button that raised it may be far down the page.
  useLayoutEffect(() => {
    if (settle.length || lots.length) card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class="card stack pending matter-card" aria-label={title} data-kind={kind} ref={card}>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {crowded ? <Fold title="Who reacts?">{offered}</Fold> : offered}
      <Offers of={settle} shown={shown} look={settle.length === 1 ? "primary" : ""} />
      {settle.length ? typed && <Fold title="Type the totals">{typed}</Fold> : typed}
      {(totals.length > 0 || more.length > 0) && (
        <Fold title={more.length ? "Working, and more" : "Working"}>
          {totals.map((total, place) => (
            <div key={place}>
              <b class="small">
                {total.label} {minus(total.value)}
              </b>
              <Parts total={total} />
            </div>
          ))}
          <Offers of={more} shown={shown} />
          {setsAmount && <OwnAmount matter={matter.id} />}
        </Fold>
      )}
    </section>
  );
}

function TypedTotals({ matter: { id, lots, roller } }: { matter: Matter }) {
  const { value: totals, onChange } = useBound(lots.map(() => BLANK));
  return (
    <Form
      submit="Use these totals"
      does={() => send({ type: "roll_damage", character: roller ?? "", matter: id, totals })}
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
  const total = useBound(0);
  return (
    <Form
      submit="Apply my figure"
      look=""
      does={() => send({ type: "apply_damage", matter, total: orRefused(total.value) })}
    >
      <NumberField label="Your own figure, in HP" {...total} />
    </Form>
  );
}

/** A blank would reach the engine as "no figure", and apply the rolled one. */
function orRefused(total: number): number {
  return Number.isNaN(total) ? -1 : total;
}
