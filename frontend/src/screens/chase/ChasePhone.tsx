import "./chase.css";
import type { ChaseView, Saved } from "../../records/chase";
import { Card, Facts, Page } from "../../ui/Page";
import { capital, dotted } from "../../ui/words";
import type { SeatProps } from "../game";
import { Journal } from "../table/Journal";
import { TablePhone } from "../table/TablePhone";
import { Following } from "./Following";
import { Rules } from "./Rules";

export function ChasePhone({ held }: SeatProps) {
  return (
    <TablePhone<ChaseView>
      held={held}
      tabs={(play) => {
        const [own] = play.shown.roster;
        if (!own) return [];
        const rolls = (
          <Page title="Rolls">
            <Journal entries={play.journal} />
          </Page>
        );
        const following = <Following play={play} own={own} />;
        return [
          { path: "chase", label: "Chase", icon: "dice", screen: following },
          { path: "sheet", label: "Sheet", icon: "sheet", screen: <OwnSheet own={own} /> },
          { path: "rolls", label: "Rolls", icon: "clock", screen: rolls },
          { path: "rules", label: "Rules", icon: "scales", screen: <Rules /> },
        ];
      }}
    />
  );
}

function OwnSheet({ own: { sheet, stress } }: { own: Saved }) {
  const { name, body, soul, dex, athletics, talents, ranged } = sheet;
  return (
    <Page title={name}>
      <Card>
        <Facts
          of={[
            ["Body", body],
            ["Soul", soul],
            ["Dex", dex],
            ["Athletics", athletics],
            ["Stress at the start", stress],
          ]}
        />
      </Card>
      {talents.length > 0 && (
        <Card title="Movement talents">
          <Facts of={talents.map((one) => [dotted(one.name, one.mode), one.level])} />
        </Card>
      )}
      {ranged && (
        <Card title="Ranged attack">
          <Facts of={[[dotted(ranged.name, capital(ranged.attribute)), ranged.level]]} />
        </Card>
      )}
      <p class="quiet small">Ask your GM to change any of this.</p>
    </Page>
  );
}
