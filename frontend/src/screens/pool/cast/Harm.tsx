import type { CharacterView } from "../../../records/pool";
import { Action, Form } from "../../../ui/action";
import { useDraft } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { Card, Fold } from "../../../ui/Page";
import { go } from "../../../ui/route";
import { deal, move } from "../playing";

export function Harm({ who: { id: character, vitals } }: { who: CharacterView }) {
  const edit = useDraft(`harm ${character}`, { damage: 1, source: "" });
  const { draft: harm, field } = edit;
  const health = useDraft(`health ${character}`, { health: vitals.health });
  const set = (changes: Partial<typeof vitals>) => move({ type: "set_vitals", character, changes });
  const inflict = async () => {
    const made = await deal({ type: "harm", character, ...harm });
    if (made) go("/roll");
    return made;
  };
  return (
    <Card title="A fall, a trap or a curse">
      <Form draft={edit} submit="Inflict, and offer Resist" look="" does={inflict}>
        <div class="columns">
          <NumberField label="Damage" {...field("damage")} />
          <TextField label="From" placeholder="A fall" {...field("source")} />
        </div>
      </Form>
      <div class="actions">
        <Action does={() => set({ blind: !vitals.blind })}>
          {vitals.blind ? "Restore sight" : "Blind"}
        </Action>
        <Action does={() => set({ deaf: !vitals.deaf })}>
          {vitals.deaf ? "Restore hearing" : "Deafen"}
        </Action>
      </div>
      <Fold title="Set Health outright">
        <Form submit="Set it" look="" draft={health} does={() => set(health.draft)}>
          <NumberField label="Health points" {...health.field("health")} />
        </Form>
      </Fold>
    </Card>
  );
}
