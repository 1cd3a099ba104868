import type { CharacterView } from "../../../records/pool";
import { Action } from "../../../ui/action";
import { dotted } from "../../../ui/words";
import { roll } from "../../table/moves";
import { RollButton } from "../dice_pools/RollButton";

export function Powers({ who }: { who: CharacterView }) {
  return (
    <>
      {who.powers.map(({ power, costs }) => {
        const command = { type: "activate", character: who.id, power: power.name } as const;
        return (
          <div class="stack tight" key={power.name}>
            {power.talent ? (
              <RollButton label={power.name} command={command} />
            ) : (
              <Action does={() => roll(command)}>{power.name}</Action>
            )}
            <p class="quiet small">{dotted(costs, power.reflexive && "reflexive", power.text)}</p>
          </div>
        );
      })}
    </>
  );
}
