import type { JournalEntry, TableView } from "../../records/table";
import { Action } from "../../ui/action";
import { announce } from "../../ui/announce";
import { move } from "./moves";

/** Always in sight, and read out: the last move, and the way to take it back. */
export function LastMove({ play: { journal, undo } }: { play: TableView }) {
  const last = journal.find((entry) => !entry.undone);
  const takeBack = async (entry: JournalEntry) => {
    await move({ type: "void", target: entry.id });
    announce(`Undone: ${wordsOf(entry)}`);
  };
  return (
    <section class="last-move" aria-label="Last move">
      <p class="grow" role="status">
        {last && wordsOf(last)}
      </p>
      {undo && (
        <Action look="plain" does={() => takeBack(undo)}>
          Undo
        </Action>
      )}
    </section>
  );
}

function wordsOf({ lines }: JournalEntry): string {
  return lines.map(({ text }) => text).join(" ");
}
