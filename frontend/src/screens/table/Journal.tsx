import type { JournalEntry } from "../../records/table";
import { Empty } from "../../ui/Page";
import { Clock } from "../../ui/Time";
import { DiceTray } from "./Dice";
import { named, Workings } from "./Working";

const MOST_NAMED = 3;

/** The latest moves, newest first, with their dice and working. */
export function Journal({ entries }: { entries: readonly JournalEntry[] }) {
  if (!entries.length) return <Empty>Rolls and rulings will appear here.</Empty>;
  return (
    <ol class="list journal" aria-label="Lately">
      {entries.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </ol>
  );
}

function Entry({ entry: { time, lines, undone } }: { entry: JournalEntry }) {
  const totals = lines.flatMap((line) => line.totals);
  return (
    <li class="stack tight" data-undone={undone}>
      <p class="quiet small">
        <Clock at={time} /> {undone && <span class="badge">Undone</span>}
      </p>
      {lines.map(({ text, trays }) => (
        <>
          {text && <p class={undone ? "struck" : undefined}>{text}</p>}
          {trays.map((tray) => (
            <DiceTray key={tray.throw.number} tray={tray} />
          ))}
        </>
      ))}
      {totals.length > 0 && (
        <details class="working">
          <summary>
            {totals.length > MOST_NAMED ? "The working" : totals.map(named).join(" · ")}
          </summary>
          <Workings of={totals} />
        </details>
      )}
    </li>
  );
}
