import "./table.css";
import type { ComponentChildren } from "preact";
import type { TableView } from "../../records/table";
import { LastMove } from "./LastMove";
import { Prompts } from "./Prompts";

/** Goes round every screen at a table. */
export function Felt({ play, children }: { play: TableView; children: ComponentChildren }) {
  return (
    <div class="felt">
      {children}
      <LastMove play={play} />
      <Prompts />
    </div>
  );
}
