import type { ComponentChildren } from "preact";
import type { Total } from "../../records/table";
import { signed } from "../../ui/words";
import { minus } from "./numbers";

export function named({ label, value }: Total): string {
  return `${label} ${minus(value)}`;
}

/** A number that shows its parts when tapped. */
export function Working({ total, children }: { total: Total; children?: ComponentChildren }) {
  return (
    <details class="working">
      <summary>
        {total.label} <b>{minus(total.value)}</b>
      </summary>
      <Sum total={total} />
      {children}
    </details>
  );
}

export function Sum({ total }: { total: Total }) {
  return (
    <dl class="facts small">
      {total.parts.map(({ label, amount, counts }, place) => (
        <div key={place}>
          <dt>{counts ? label : `${label} (not counted)`}</dt>
          <dd class={counts ? undefined : "struck"}>{signed(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Workings({ of }: { of: readonly Total[] }) {
  return (
    <>
      {of.map((total, place) => (
        <div key={place}>
          <b class="small">{named(total)}</b>
          <Sum total={total} />
        </div>
      ))}
    </>
  );
}
