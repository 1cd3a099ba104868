import "./table.css";
import type { ComponentChildren } from "preact";
import type { TableView } from "../../records/table";
import { UndoBar } from "./Journal";
import { Prompts } from "./Prompts";

/** Goes round every screen at a table. */
export function Felt({ play, children }: { play: TableView; children: ComponentChildren }) {
  return (
    <div class="felt">
      {children}
      <UndoBar last={play.undo} />
      <Prompts />
    </div>
  );
}
