// Rolls that are not kept yet, and blows that have not landed.

import { useEffect, useRef } from "preact/hooks";
import type { BlowView, RollView } from "../../../records/pool";
import { Action } from "../../../ui/action";
import { isGm } from "../../table/moves";
import { Waiting } from "../../table/Waiting";
import { held, move, type Playing, successes } from "../playing";
import { RollButton } from "./RollButton";
import { RollCard } from "./RollCard";

/** With `latest`, the last roll stays in sight after it is kept. */
export function Pending({ play, latest }: Playing & { latest?: boolean }) {
  const { rolls, blows, characters } = play.shown;
  const last = latest ? rolls.find(({ check }) => check.purpose === "task") : undefined;
  const waits = ({ who, kept, check, outcomes }: RollView) =>
    kept === null && held(play, who.id) && (check.purpose !== "initiative" || outcomes.length > 1);
  const cards = rolls.filter((one) => waits(one) || one === last || one.id === last?.check.about);
  cards.sort((a, b) => Number(a.kept !== null) - Number(b.kept !== null));

  // On a phone the buttons may be a screen away from the dice.
  const top = useRef<HTMLDivElement>(null);
  const own = cards.filter(({ who }) => held(play, who.id));
  const newest = [own[0]?.id, ...blows.map(({ id, step }) => id + step)].join();
  useEffect(() => top.current?.firstElementChild?.scrollIntoView({ block: "nearest" }), [newest]);

  if (!cards.length && !blows.length) return null;
  return (
    <div class="stack" ref={top}>
      {blows
        .filter(({ rolling }) => !rolling)
        .map((blow) => (
          <BlowCard key={blow.id} blow={blow} mine={Boolean(held(play, blow.target.id))} />
        ))}
      {cards.map((one) => (
        <RollCard
          key={one.id}
          roll={one}
          mine={Boolean(held(play, one.who.id))}
          opposable={characters.some(({ id }) => id !== one.who.id)}
        />
      ))}
    </div>
  );
}

function BlowCard({ blow, mine }: { blow: BlowView; mine: boolean }) {
  const { attacker, target, source, hits, damage, step } = blow;
  const about = { character: target.id, blow: blow.id };
  const take = () => move({ type: "take_blow", ...about });
  const mayAnswer = mine && (step !== "wound" || isGm());
  return (
    <Waiting label={`A blow at ${target.name}`}>
      <h2>
        {target.name} {damage ? `faces ${damage.value} damage` : "is attacked"}
      </h2>
      <p class="quiet small">
        {attacker ? `${attacker.name}, with ${source}: ${successes(hits)}` : source}
      </p>
      {!mayAnswer && <p>Waiting for {mine ? "the GM" : target.name}.</p>}
      {mayAnswer && step === "defence" && (
        <>
          <RollButton label="Dodge" command={{ type: "defend", how: "dodge", ...about }} />
          <RollButton label="Parry" command={{ type: "defend", how: "parry", ...about }} />
        </>
      )}
      {mayAnswer && step === "resist" && (
        <RollButton label="Resist" command={{ type: "resist", ...about }} />
      )}
      <div class="actions">
        {mayAnswer && (
          <Action look={step === "wound" ? "primary" : ""} does={take}>
            {{ defence: "No defence", resist: "No Resist", wound: "Take off the Health" }[step]}
          </Action>
        )}
        {isGm() && (
          <Action look="plain" does={() => move({ type: "dismiss_blow", ...about })}>
            Dismiss
          </Action>
        )}
      </div>
    </Waiting>
  );
}
