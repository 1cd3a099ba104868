// The debrief. The GM ticks what the players may hear, then reads it out or saves it as a page.

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { explain } from "../../../device/refusal";
import { engine } from "../../../engine/engine";
import type { Debrief, DebriefLine, Section } from "../../../records/lives";
import { Action, Problem } from "../../../ui/action";
import { Check, Choice, Select } from "../../../ui/choices";
import { useBound } from "../../../ui/draft";
import { Empty, Fold, Page } from "../../../ui/Page";
import { cameFrom } from "../../../ui/route";
import { dotted } from "../../../ui/words";
import { heldNow, usePreview } from "../../desk/command";
import { save } from "../files/transfer";
import { type Running, run } from "../gm/commands";
import { asOnePage, heading, Story } from "./Story";

/** The number of the game whose lines are being ticked. */
const Game = createContext(1);

export function DebriefPage({ play }: Running) {
  const game = useBound(play.games.length);
  const [choosing, setChoosing] = useState(true);
  const reading = { type: "debrief", game: game.value };
  const { value: debrief, problem } = usePreview<Debrief>(reading);
  const savePage = async () => {
    // Read afresh, since what is on the screen may not yet have lost a line that was just unticked.
    const latest = await engine.preview<Debrief>(heldNow().holder, reading);
    save(
      game.value > 1 ? `debrief-${game.value}.html` : "debrief.html",
      asOnePage(latest.name || heldNow().game.name, latest),
      "text/html",
    );
  };
  return (
    <Page title="Debrief" back={cameFrom("/game")} wide>
      {play.games.length > 1 && (
        <Select
          label="Which game"
          options={play.games.map((name, place) => [place + 1, dotted(`Game ${place + 1}`, name)])}
          {...game}
        />
      )}
      <Choice
        label="View"
        bare
        options={[
          [true, "Choose what to tell"],
          [false, "As players see it"],
        ]}
        value={choosing}
        onChange={setChoosing}
      />
      <Problem>{problem}</Problem>
      {debrief && (
        <>
          <Action does={savePage}>Save as one page</Action>
          {choosing ? (
            <Game.Provider value={game.value}>
              <Choices debrief={debrief} cast={play.cast} />
            </Game.Provider>
          ) : (
            <Story debrief={debrief} />
          )}
        </>
      )}
    </Page>
  );
}

function Choices({ debrief, cast }: { debrief: Debrief; cast: Running["play"]["cast"] }) {
  const veiled = cast
    .filter(({ id }) => debrief.veiled.includes(id))
    .map(({ sheet }) => sheet.name);
  return (
    <>
      <p class="quiet">
        What is ticked is revealed. Secrets, answers and missed clues start unticked. It covers only
        what this device has heard, so gather the phones' news first.
      </p>
      <Fold card title={`Characters left out: ${veiled.join(", ") || "none"}`}>
        <p class="quiet small">Untick someone to keep back every line that they took part in.</p>
        <div class="columns">
          {cast.map(({ id, sheet }) => (
            <Switch key={id} subject={id} label={sheet.name} on={!debrief.veiled.includes(id)} />
          ))}
        </div>
      </Fold>
      {debrief.sections.map((section) => (
        <SectionChoices key={section.id} section={section} />
      ))}
    </>
  );
}

function SectionChoices({ section: { id, title, shown, lines } }: { section: Section }) {
  const game = useContext(Game);
  const revealed = lines.filter((line) => line.shown).length;
  const [subject, ...others] = lines.filter(({ chosen }) => !chosen).map((line) => line.id);
  return (
    <Fold
      card
      title={`${title}: ${lines.length ? `${revealed} of ${lines.length} revealed` : "nothing"}`}
    >
      {lines.length ? (
        <div>
          <Switch subject={id} label="Include this part" on={shown} />
          {shown && subject && others.length > 0 && (
            <Action does={() => run({ type: "reveal", subject, others, shown: true, game })}>
              Tick them all
            </Action>
          )}
          {shown && lines.map((line) => <LineChoice key={line.id} line={line} />)}
        </div>
      ) : (
        <Empty>Nothing of the kind has been reported.</Empty>
      )}
    </Fold>
  );
}

function LineChoice({ line }: { line: DebriefLine }) {
  const withheld = line.chosen && !line.shown && "Kept back, for a character who is left out";
  return (
    <Switch
      subject={line.id}
      label={line.text}
      hint={dotted(heading(line), withheld)}
      on={line.chosen}
    />
  );
}

function Switch(props: { subject: string; label: string; hint?: string; on: boolean }) {
  const { subject, label, hint, on } = props;
  const game = useContext(Game);
  // The tick shows at once, and gives way to the engine's word when that comes.
  const [asked, setAsked] = useState<boolean | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => setAsked(null), [on]);
  const reveal = (shown: boolean) => {
    setAsked(shown);
    setProblem("");
    run({ type: "reveal", subject, shown, game }).catch((error) => {
      setAsked(null);
      setProblem(explain(error));
    });
  };
  return (
    <>
      <Check label={label} hint={hint} value={asked ?? on} onChange={reveal} />
      <Problem>{problem}</Problem>
    </>
  );
}
