// Between fights.

import { type CharacterView, MAGICS, RECIPES } from "../../records/pool";
import { Action, Form } from "../../ui/action";
import { Select } from "../../ui/choices";
import { useBound } from "../../ui/draft";
import { Card, Fold } from "../../ui/Page";
import { capital, counted } from "../../ui/words";
import { Board } from "../table/Board";
import { isGm } from "../table/moves";
import { Pending } from "./Pending";
import { Projects } from "./Projects";
import { act, type Holding, inHand, type Playing, partyFirst } from "./playing";
import { RollButton } from "./RollButton";
import { Nobody, Vitals, Who } from "./Who";

export function Camp({ play }: Playing) {
  const among = partyFirst(play);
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
        <Action does={() => act(deed)}>Regain Soul for a deed</Action>
        {isGm() && (
          <>
            <Action does={() => act({ type: "rest_party" })}>The party sleeps</Action>
            <Action does={() => act({ type: "rest_party", heal: true })}>Sleeps and heals 1</Action>
          </>
        )}
      </div>
    </Card>
  );
}

function Potions({ play, who }: Holding) {
  const character = who.id;
  const buy = () => act({ type: "adjust", character, what: "herbs", by: 1, reason: "bought" });
  return (
    <Card title="Potions">
      {who.potions.map(({ id: potion, remedy, strength }) => (
        <div class="row" key={potion}>
          <p class="grow">
            {RECIPES[remedy].name}
            {remedy === "healing" && `, strength ${strength}`}
          </p>
          <Action does={() => act({ type: "drink", character, potion })}>Drink</Action>
        </div>
      ))}
      {who.potions.length > 0 && <Giving play={play} who={who} />}
      <div class="row">
        <p class="grow">{counted(who.vitals.herbs, "dose")} of herbs</p>
        <Action does={buy}>Buy a dose</Action>
      </div>
      {who.vitals.herbs > 0 &&
        Object.values(RECIPES).map(({ remedy, name }) => (
          <RollButton
            key={remedy}
            label={`Brew a ${name}`}
            command={{ type: "brew", character, remedy }}
          />
        ))}
    </Card>
  );
}

function Giving({ play, who }: Holding) {
  const potions = who.potions.map(({ id, remedy, strength }) => {
    const { name } = RECIPES[remedy];
    return [id, remedy === "healing" ? `${name} ${strength}` : name] as const;
  });
  const others = play.shown.faces.filter(({ id }) => id !== who.id);
  const [which, whom] = [useBound(""), useBound("")];
  const potion = (potions.find(([id]) => id === which.value) ?? potions[0])?.[0];
  const to = (
    others.find(({ id }) => id === whom.value) ??
    others.find(({ npc }) => !npc) ??
    others[0]
  )?.id;
  if (!potion || !to) return null;
  return (
    <Fold title="Give a potion away">
      <Form
        submit="Give it"
        look=""
        does={() => act({ type: "give_potion", character: who.id, potion, to })}
      >
        <Select label="Potion" options={potions} {...which} value={potion} />
        <Select
          label="To"
          options={others.map(({ id, name }) => [id, name] as const)}
          {...whom}
          value={to}
        />
      </Form>
    </Fold>
  );
}
