import { useEffect, useRef } from "preact/hooks";
import type { Row, Shown } from "../../../records/wars";
import { dotted } from "../../../ui/words";
import { minus } from "../../table/numbers";
import { healthOf, hpOf, isOut } from "../Standing";

interface LineupProps {
  shown: Shown;
  chosen: string | undefined;
  choose(id: string): void;
}

export function inOrder({ fight, rows }: Shown): readonly Row[] {
  return fight ? fight.lineup.flatMap((who) => rows.filter(({ id }) => id === who)) : rows;
}

/** Everyone at a glance. A tap brings one of them to hand. */
export function Lineup({ shown, chosen, choose }: LineupProps) {
  const { fight } = shown;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const now = list.current?.querySelector<HTMLElement>("[aria-current]");
    // Only the list moves: the page stays where the thumb left it.
    if (now) list.current?.scrollTo(now.offsetLeft - now.offsetWidth / 2, now.offsetTop);
  }, [fight?.current]);
  return (
    <ol class="lineup" aria-label={fight ? "Turn order" : "Characters"} ref={list}>
      {inOrder(shown).map((row) => (
        <li key={row.id} aria-current={row.id === fight?.current ? "step" : undefined}>
          <button
            type="button"
            data-side={row.side}
            aria-pressed={row.id === chosen}
            onClick={() => choose(row.id)}
          >
            <b class={isOut(row) ? "struck" : undefined}>{row.name}</b>
            {row.initiative && <span class="score"> {minus(row.initiative.value)}</span>}
            <small>
              {dotted(
                row.id === fight?.current && "Now",
                row.side === "foe" && "Foe",
                healthOf(row) || (row.gauges && hpOf(row.gauges)),
                ...row.tags.map(({ text }) => text),
              )}
            </small>
          </button>
        </li>
      ))}
    </ol>
  );
}
