import type { JournalEntry } from "../../records/table";
import { Action } from "../../ui/action";
import { Empty } from "../../ui/Page";
import { Clock } from "../../ui/Time";
import { DiceTray, Parts } from "./Dice";
import { move } from "./moves";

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
  const named = totals.map(({ label, value }) => `${label} ${value}`);
  return (
    <li class="stack tight" data-undone={undone}>
      <p class="quiet small">
        <Clock at={time} /> {undone && <span class="tag">Undone</span>}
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
          <summary>{totals.length > MOST_NAMED ? "The working" : named.join(" · ")}</summary>
          {totals.map((total, place) => (
            <div key={place}>
              <b class="small">{named[place]}</b>
              <Parts total={total} />
            </div>
          ))}
        </details>
      )}
    </li>
  );
}

/** Always in sight: the last move, and the way to take it back with all that came of it. */
export function UndoBar({ last }: { last: JournalEntry | null }) {
  return (
    <section class="undo-bar" aria-label="Last move">
      <p class="grow" role="status">
        {last?.lines.map(({ text }) => text).join(" ")}
      </p>
      {last && (
        <Action look="plain" does={() => move({ type: "void", target: last.id })}>
          Undo
        </Action>
      )}
    </section>
  );
}
