// All that the day needs on paper. The browser prints it, so it needs no server.

import "./print.css";
import type { ComponentType } from "preact";
import { Check, member } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { Page } from "../../../ui/Page";
import { cameFrom } from "../../../ui/route";
import type { Running } from "../gm/commands";
import { Cards } from "./Cards";
import { BlankLog, CastList, ClueSheet, HouseRules } from "./Sheets";
import { Tags } from "./Tags";

const PARTS: Record<string, readonly [hint: string, Part: ComponentType<Running>]> = {
  "Character cards": ["Each is secret, and holds its player's invitation", Cards],
  "Clue tags": ["For the clues that open by a printed tag", Tags],
  "Cast list": ["For GMs", CastList],
  "Clue sheet": ["For GMs: the plot, the beats and every answer", ClueSheet],
  "Blank log": ["For when a battery dies", BlankLog],
  "House rules": ["With the briefing and safety, for anyone", HouseRules],
};

export function PrintKit(running: Running) {
  const { draft, field } = useDraft("print kit", {
    chosen: Object.keys(PARTS) as readonly string[],
  });
  return (
    <Page title="Print kit" back={cameFrom("/game")} wide>
      <div class="columns roomy">
        {Object.entries(PARTS).map(([name, [hint]]) => (
          <Check key={name} label={name} hint={hint} {...member(field("chosen"), name)} />
        ))}
      </div>
      <button type="button" class="primary" onClick={() => print()}>
        Print
      </button>
      <p class="quiet small">On A4 or Letter, one-sided. Black and white will do.</p>
      <div class="kit">
        {Object.entries(PARTS).map(
          ([name, [, Part]]) => draft.chosen.includes(name) && <Part key={name} {...running} />,
        )}
      </div>
    </Page>
  );
}
