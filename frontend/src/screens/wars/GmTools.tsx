// What a GM does to a character, rather than with one.

import type { Row, Shown } from "../../records/wars";
import { Asking } from "../table/Asking";
import { Conditions } from "./conditions/Conditions";
import { Harming } from "./damage/Harming";
import { Awarding } from "./soul_economy/Awarding";

export function GmTools({ row, shown }: { row: Row; shown: Shown }) {
  return (
    <div class="actions gm-tools">
      <Asking label="Harm or heal" title={`Harm or heal ${row.name}`}>
        {(finish) => <Harming row={row} shown={shown} finish={finish} />}
      </Asking>
      <Asking label="Conditions" title={`${row.name}’s conditions`}>
        {(finish) => <Conditions row={row} finish={finish} />}
      </Asking>
      <Awarding row={row} />
    </div>
  );
}
