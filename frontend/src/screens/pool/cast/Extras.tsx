import { FISTS } from "../../../records/pool";
import { Form } from "../../../ui/action";
import { optionsOf, Select } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { heldNow } from "../../desk/command";
import { move, type Play, type Playing } from "../playing";

/** Quick NPCs: one level for all their Talents, and one for all their Skills. */
export function Extras({
  play,
  where,
  added,
}: Playing & { where: string; added: (ids: string[]) => void }) {
  const edit = useDraft(`extras ${where}`, {
    name: "",
    count: 1,
    talent: 2,
    skill: 2,
    health: 6,
    weapon: "",
  });
  const { draft, field } = edit;
  const add = async () => {
    if (!(await move({ type: "add_extras", ...draft }))) return null;
    const after = (heldNow().view?.play ?? play) as Play;
    return added(after.shown.characters.slice(-draft.count).map(({ id }) => id));
  };
  const weapons = optionsOf(play.shown.settings.weapons.map(({ name }) => name));
  return (
    <Form draft={edit} submit="Add them" look="" does={add}>
      <div class="columns">
        <TextField label="Called" placeholder="Foe" {...field("name")} />
        <NumberField label="How many" {...field("count")} />
        <NumberField label="Every Talent" {...field("talent")} />
        <NumberField label="Every Skill" {...field("skill")} />
        <NumberField label="Health" {...field("health")} />
        <Select label="Weapon" options={[["", FISTS.name], ...weapons]} {...field("weapon")} />
      </div>
    </Form>
  );
}
