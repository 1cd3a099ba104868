// What this character did and was told, newest first.

import { belongings } from "../../../pocket/items";
import { did, isLone } from "../../../pocket/persona";
import type { AllyChose, Done, Persona } from "../../../records/lives";
import { Confirm } from "../../../ui/Dialog";
import { Empty, Page } from "../../../ui/Page";
import { cameFrom } from "../../../ui/route";
import { Clock, clockTime } from "../../../ui/Time";
import { capital, counted, dotted } from "../../../ui/words";
import { sharesOf } from "../challenges/sides";
import { whereabouts } from "../items/Belongings";
import { move, type Playing } from "./moves";

export function Journal({ persona }: Playing) {
  const told = persona.deeds.flatMap((done) => {
    const text = tell(done, persona);
    return text ? { done, text } : [];
  });
  return (
    <Page title="Journal" back={cameFrom(isLone(persona) ? "/bag" : "/more")}>
      {told.length ? (
        <ol class="list">
          {told.reverse().map(({ done, text }) => (
            <li class="line" key={done.id}>
              <span class="grow">
                <small>
                  <Clock at={done.time} />
                  {done.void ? " · Void" : !done.own && " · From a GM"}
                </small>
                <span class={done.void ? "prose struck" : "prose"}>{text}</span>
              </span>
              {done.own && !done.void && !isLone(persona) && (
                <Confirm
                  label="Undo"
                  question="Undo this?"
                  yes="Undo it"
                  does={() => move(persona, { type: "void", target: done.id })}
                >
                  {text}. Whatever followed from it is undone too. It stays on record for the GMs.
                </Confirm>
              )}
            </li>
          ))}
        </ol>
      ) : (
        <Empty>Nothing yet. Each draw, and all that comes of it, will be listed here.</Empty>
      )}
    </Page>
  );
}

/** Null for what another line already says. */
function tell({ type, data, own }: Done, persona: Persona): string | null {
  switch (type) {
    case "challenge.drawn": {
      const shares = sharesOf(data);
      const bag = shares.map(({ owner, stones }) => `${owner}: ${stones}`).join(", ");
      return `Draw ${data.number}: ${shares[data.stone]?.owner}'s stone (${bag})`;
    }
    case "ally.chose":
      return `The ally chose ${winnerOf(data, persona)}`;
    case "challenge.settled":
      return dotted(
        capital(`${winnerOf(data, persona)} won`),
        ...data.fates.map(capital),
        data.other,
      );
    case "loss.noted":
      return dotted(`Lost to ${data.winner || "someone"}`, ...data.fates.map(capital), data.other);
    case "harm.suffered":
      return own ? null : dotted(capital(data.kind), data.cause);
    case "harm.retimed":
      if (data.why === "released") return "Set free";
      return data.why === "ruled" ? `Free at ${clockTime(data.until)}` : null;
    case "item.moved":
      return dotted(
        belongings(persona).find(({ item }) => item === data.item)?.name,
        whereabouts(data),
      );
    case "item.taken":
      return `Got ${data.name}${data.source && ` from ${data.source}`}`;
    case "gm.needed":
      return dotted(`Needed a GM at ${clockTime(data.at)}`, data.why);
    case "time.noted":
      return `${data.what === "magic" ? "Next magic" : "Game ends"} at ${clockTime(data.at)}`;
    case "note.shared":
      return `Shared a note: ${data.text}`;
    case "clue.opened":
      return `Found “${data.name}”`;
    case "skill.tried":
      return dotted(`Tried ${data.skill} on a clue`, data.text);
    case "clue.told":
      return `${dotted(data.name, data.skill)}\n${data.text}`;
    case "question.answered":
      return [dotted(data.skill, data.question), data.answer].filter(Boolean).join("\n");
    case "story.ruled":
      return dotted(
        `In the story you were out for ${counted(data.minutes, "minute")}`,
        data.ruling,
      );
    case "challenge.ruled":
      return dotted(`Ruling: ${winnerOf(data, persona)} won`, data.reason);
    default:
      return null;
  }
}

function winnerOf(
  { challenge, winner }: Pick<AllyChose, "challenge" | "winner">,
  persona: Persona,
) {
  const drawn = did(persona, "challenge.drawn").find(({ id }) => id === challenge);
  return drawn?.data[winner].name.trim() || `the ${winner}`;
}
