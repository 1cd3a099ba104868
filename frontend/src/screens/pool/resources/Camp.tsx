// Between fights.

import { type CharacterView, MAGICS } from "../../../records/pool";
import { Action } from "../../../ui/action";
import { Card } from "../../../ui/Page";
import { capital } from "../../../ui/words";
import { Board } from "../../table/Board";
import { Nobody } from "../../table/Cast";
import { isGm } from "../../table/moves";
import { Pending } from "../dice_pools/Pending";
import { Projects } from "../dice_pools/Projects";
import { RollButton } from "../dice_pools/RollButton";
import { inHand, move, onStage, type Playing } from "../playing";
import { Potions } from "../potions/Potions";
import { Vitals, Who } from "../Who";

export function Camp({ play }: Playing) {
  const among = onStage(play);
  const who = inHand(among);
  if (!who) return <Nobody title="Camp" />;
  return (
    <Board title="Camp" play={play} pending={<Pending play={play} />}>
      <Who among={among} />
      <Vitals who={who} />
      <Recovery who={who} />
      <Projects key={who.id} who={who} />
      <Potions play={play} who={who} />
    </Board>
  );
}

function Recovery({ who: { id: character, sheet } }: { who: CharacterView }) {
  const deed = {
    type: "adjust",
    character,
    what: "soul",
    by: 1,
    reason: "a fitting deed",
  } as const;
  return (
    <Card title="Rest and meditation">
      {MAGICS.filter((resource) => sheet.resources[resource]).map((resource) => (
        <RollButton
          key={resource}
          label={`Meditate on ${capital(resource)}`}
          command={{ type: "meditate", character, resource }}
        />
      ))}
      {sheet.resources.divinity > 0 && (
        <RollButton
          label="Meditate at the patron’s site"
          command={{ type: "meditate", character, resource: "divinity", patron_site: true }}
        />
      )}
      <div class="actions">
        <Action does={() => move(deed)}>Regain Soul for a deed</Action>
        {isGm() && (
          <>
            <Action does={() => move({ type: "rest_party" })}>The party sleeps</Action>
            <Action does={() => move({ type: "rest_party", heal: true })}>
              The party sleeps and heals 1
            </Action>
          </>
        )}
      </div>
    </Card>
  );
}
