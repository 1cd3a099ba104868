// The roster on one side, and one character on the other.

import { meetingsOf } from "../../../link/codes/meeting";
import { Icon } from "../../../ui/Icon";
import { Empty } from "../../../ui/Page";
import { route } from "../../../ui/route";
import { colourNamed, Stone } from "../../../ui/Stone";
import { Age } from "../../../ui/Time";
import { heldNow } from "../../desk/command";
import { Panes } from "../../desk/Desk";
import { CharacterForm } from "./CharacterForm";
import type { Running } from "./commands";
import { MemberPage } from "./MemberPage";
import { SheetPreview } from "./SheetPreview";
import { Standing } from "./Standing";

export function Cast(running: Running) {
  const [, chosen, part] = route.value;
  const member = running.play.cast.find(({ id }) => id === chosen);
  return (
    <Panes
      open={Boolean(member) || chosen === "new"}
      list={<Roster {...running} chosen={chosen} />}
    >
      {chosen === "new" || (member && part === "edit") ? (
        <CharacterForm key={chosen} {...running} member={member} />
      ) : member && part === "preview" ? (
        <SheetPreview key={chosen} {...running} member={member} />
      ) : member ? (
        <MemberPage key={chosen} {...running} member={member} part={part} />
      ) : (
        <div class="page">
          <Empty>Choose a character for magic, a question or a ruling.</Empty>
        </div>
      )}
    </Panes>
  );
}

function Roster({ play, desk, chosen }: Running & { chosen: string | undefined }) {
  const merged = meetingsOf(heldNow().holder).last;
  return (
    <section class="stack roster" aria-label="Roster">
      <div class="row">
        <h1 class="grow">Cast</h1>
        <a class="button" href="#/cast/new">
          <Icon name="plus" />
          Add
        </a>
      </div>
      {merged && (
        <p class="quiet small">
          Last merged with {merged.with} <Age of={merged.at} />
        </p>
      )}
      {play.cast.length ? (
        <ul class="list">
          {play.cast.map((member) => (
            <li key={member.id}>
              <a
                class="line"
                href={`#/cast/${member.id}`}
                aria-current={member.id === chosen ? "page" : undefined}
              >
                <Stone colour={colourNamed(member.sheet.colour)} />
                <span class="grow">
                  <b>{member.sheet.name}</b> {member.dossier.npc && <span class="tag">NPC</span>}
                  <Standing play={play} desk={desk} member={member} />
                </span>
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <Empty>
          Nobody is in the cast yet. Add a character for each player, or{" "}
          <a href="#/game/import">import a spreadsheet</a>.
        </Empty>
      )}
    </section>
  );
}
