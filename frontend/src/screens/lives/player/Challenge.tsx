// Filling the bag. A plain challenge needs one number; all else may be left alone.

import { useEffect, useState } from "preact/hooks";
import { below } from "../../../device/chance";
import { gameTime } from "../../../device/clock";
import { explain, Refusal } from "../../../device/refusal";
import { drawStone, lineUp } from "../../../pocket/challenge";
import type { ChallengeDrawn, DrawChallenge, Lineup, Side } from "../../../records/lives";
import { Form } from "../../../ui/action";
import { Odds } from "../../../ui/Bag";
import { Check, Choice, Rows, Stepper } from "../../../ui/choices";
import { fieldsOf, useDraft } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { lazy } from "../../../ui/lazy";
import { Empty, Fold, Page, Warnings } from "../../../ui/Page";
import { leaveFor } from "../../../ui/route";
import { move, type Playing, scannedOpponent } from "./moves";
import { StoneDrawn } from "./Result";
import { AllyFields, ColourField, NO_ALLY, NOBODY, WithoutDrawing } from "./SideFields";
import { called, sharesOf } from "./sides";

const ScanStones = lazy(async () => (await import("../codes/Shown")).ScanStones);

const PARTS = [
  ["defender", "I defend"],
  ["attacker", "I attack"],
  ["onlooker", "I watch"],
] as const;

const BLANK_BAG = {
  part: "defender" as ChallengeDrawn["part"],
  opponent: NOBODY,
  lent_to: NOBODY,
  skills: 0,
  allies: [] as ChallengeDrawn["allies"],
  stakes: "",
  orichalka: false,
  disputed: false,
};

export function Challenge({ persona, settings, practice }: Playing & { practice: boolean }) {
  const [draft, field] = useDraft({ ...BLANK_BAG, opponent: scannedOpponent.peek() ?? NOBODY });
  const [scanning, setScanning] = useState(false);
  useEffect(() => {
    scannedOpponent.value = null;
  }, []);
  const [practised, setPractised] = useState<ChallengeDrawn | null>(null);
  const watching = draft.part === "onlooker";
  const command: DrawChallenge = {
    type: "challenge",
    ...draft,
    lent_to: watching ? draft.lent_to : null,
  };
  const [them, lent] = [fieldsOf(field("opponent")), fieldsOf(field("lent_to"))];
  const bag = preview(() => lineUp(persona, settings, command, gameTime()));
  const lineup = typeof bag === "string" ? null : bag;
  const shares = lineup ? sharesOf({ ...lineup, allies: draft.allies }) : [];

  async function draw(outcome: Partial<DrawChallenge> = {}) {
    const whole = { ...command, ...outcome };
    if (practice)
      return setPractised(drawStone(persona, settings, whole, { now: gameTime(), below }));
    await move(persona, whole);
    leaveFor("/");
  }

  /** A scanned side takes the first empty place, and after that joins as an ally. */
  function join(side: Side) {
    const known = [draft.opponent, draft.lent_to, ...draft.allies];
    if (known.some(({ name, colour }) => name === side.name && colour === side.colour)) {
      throw new Refusal(`${side.name} is in this bag already.`);
    }
    const filled = draft.allies.filter(({ ka }) => !Number.isNaN(ka));
    if (Number.isNaN(draft.opponent.ka)) field("opponent").onChange(side);
    else if (watching && Number.isNaN(draft.lent_to.ka)) field("lent_to").onChange(side);
    else field("allies").onChange([...filled, { ...side, promise: null }]);
  }
  const scan = (
    <button type="button" onClick={() => setScanning(true)}>
      <Icon name="scan" />
      Scan
    </button>
  );

  if (practised) return <Practised drawn={practised} again={() => setPractised(null)} />;
  const drawer = lineup ? called(lineup.defender, "defender") : "The defender";
  return (
    <Page title={practice ? "Practice" : "Challenge"} back={practice ? "/more" : "/"} aside={scan}>
      {scanning && <ScanStones onSide={join} onClose={() => setScanning(false)} />}
      <Form submit="Draw" does={draw} thumb hint={`${drawer} draws.`}>
        <Choice label="My part" bare options={PARTS} {...field("part")} />
        <div class="columns their-ka">
          <NumberField
            label={watching ? "Attacker's Ka" : "Their Ka"}
            focused={!scannedOpponent.peek()}
            {...them("ka")}
          />
          <TextField
            label={watching ? "Attacker's name" : "Their name"}
            placeholder="Optional"
            {...them("name")}
          />
        </div>
        {watching && (
          <div class="columns their-ka">
            <NumberField label="Defender's Ka" {...lent("ka")} />
            <TextField label="Defender's name" placeholder="Optional" {...lent("name")} />
          </div>
        )}
        <div class="columns">
          <Stepper label={watching ? "Attacker's skills" : "Their skills"} {...them("skills")} />
          {watching ? (
            <Stepper label="Defender's skills" {...lent("skills")} />
          ) : (
            <Stepper label="My skills" {...field("skills")} />
          )}
        </div>
        {lineup ? (
          <Odds shares={shares} />
        ) : (
          <Empty>{untouched(command) ? "Type everyone's Ka, and the bag fills." : bag}</Empty>
        )}
        <Warnings of={lineup?.warnings ?? []} />
        <Rows noun="Ally" add="Add an ally" blank={NO_ALLY} {...field("allies")}>
          {(ally) => <AllyFields ally={ally} part={draft.part} settings={settings} />}
        </Rows>
        <Fold title="Stakes, real stones and more">
          <TextField label="Stakes" placeholder="What was agreed aloud" {...field("stakes")} />
          <ColourField
            label={watching ? "Attacker's colour" : "Their colour"}
            {...them("colour")}
          />
          {watching && <ColourField label="Defender's colour" {...lent("colour")} />}
          <Check label="Orichalka is declared" {...field("orichalka")} />
          <Check
            label="We disagree about a skill"
            hint="Leave it out; a GM will look"
            {...field("disputed")}
          />
          {lineup && <WithoutDrawing lineup={lineup} shares={shares} record={draw} />}
        </Fold>
      </Form>
    </Page>
  );
}

function Practised({ drawn, again }: { drawn: ChallengeDrawn; again: () => void }) {
  return (
    <div class="page">
      <StoneDrawn drawn={drawn} verdict="Only practice" note="nothing is recorded" />
      <div class="thumb after-reveal">
        <button type="button" onClick={again}>
          Once more
        </button>
        <button type="button" class="primary large" onClick={() => leaveFor("/")}>
          Done
        </button>
      </div>
    </div>
  );
}

/** The bag, or why there is none yet. */
function preview(fill: () => Lineup): Lineup | string {
  try {
    return fill();
  } catch (error) {
    return explain(error);
  }
}

function untouched({ opponent, lent_to, allies = [] }: DrawChallenge): boolean {
  return [opponent, lent_to, ...allies].some((side) => Number.isNaN(side?.ka));
}
