import { type CharacterView, RECIPES } from "../../../records/pool";
import { Action, Form } from "../../../ui/action";
import { Select } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { Card, Fold } from "../../../ui/Page";
import { counted } from "../../../ui/words";
import { byName } from "../../table/options";
import { RollButton } from "../dice_pools/RollButton";
import { deal, type Holding, move } from "../playing";

export function Potions({ play, who }: Holding) {
  const character = who.id;
  const buy = () => move({ type: "adjust", character, what: "herbs", by: 1, reason: "bought" });
  return (
    <Card title="Potions">
      <Flasks who={who} />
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
  const edit = useDraft(`give ${who.id}`, { which: "", whom: "" });
  const { draft, field } = edit;
  const potion = (potions.find(([id]) => id === draft.which) ?? potions[0])?.[0];
  const to = (
    others.find(({ id }) => id === draft.whom) ??
    others.find(({ npc }) => !npc) ??
    others[0]
  )?.id;
  if (!potion || !to) return null;
  return (
    <Fold title="Give a potion away">
      <Form
        draft={edit}
        submit="Give it"
        look=""
        does={() => move({ type: "give_potion", character: who.id, potion, to })}
      >
        <Select label="Potion" options={potions} {...field("which")} value={potion} />
        <Select label="To" options={byName(others)} {...field("whom")} value={to} />
      </Form>
    </Fold>
  );
}

export function Flasks({ who }: { who: CharacterView }) {
  const character = who.id;
  return (
    <>
      {who.potions.map(({ id: potion, remedy, strength }) => (
        <div class="row" key={potion}>
          <p class="grow">
            {RECIPES[remedy].name}
            {remedy === "healing" && `, strength ${strength}`}
          </p>
          <Action does={() => deal({ type: "drink", character, potion })}>Drink</Action>
        </div>
      ))}
    </>
  );
}
