import type { ComponentType } from "preact";
import { Action } from "../../../ui/action";
import { Card, Empty, Page, Warnings } from "../../../ui/Page";
import { colourNamed, Stone } from "../../../ui/Stone";
import { CodeButton } from "../../codes/CodeDialog";
import { run as runCommon } from "../../desk/command";
import { Invitation } from "../../desk/Invitation";
import { challengerCode } from "../codes/bodies";
import { SheetCards } from "../SheetCards";
import { type About, run } from "./commands";
import { PlayAs } from "./Face";
import { Harm } from "./Harm";
import { Magic } from "./Magic";
import { Question } from "./Question";
import { Standing } from "./Standing";

const PARTS: Record<string, readonly [label: string, Part: ComponentType<About>]> = {
  magic: ["Magic", Magic],
  question: ["Question", Question],
  harm: ["Harm", Harm],
  sheet: ["Sheet", WholeSheet],
  invite: ["Invite", Invite],
};

export function MemberPage({ part = "magic", ...about }: About & { part: string | undefined }) {
  const { id, sheet } = about.member;
  const Part = PARTS[part]?.[1] ?? Magic;
  return (
    <Page title={sheet.name} back="/cast" mark={<Stone colour={colourNamed(sheet.colour)} />}>
      <p class="line standing-now">
        <span>
          <Standing {...about} />
        </span>
      </p>
      <nav class="parts" aria-label={sheet.name}>
        {Object.entries(PARTS).map(([path, [label]]) => (
          <a
            key={path}
            href={`#/cast/${id}/${path}`}
            aria-current={path === part ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <Part {...about} />
    </Page>
  );
}

function WholeSheet({ member, play }: About) {
  const held = play.items.filter(({ trail }) => trail.at(-1)?.holder === member.id);
  const texts = [
    ["Equipment, as last heard", held.map(({ thing }) => thing.name).join(", ")],
    ["Secrets", member.sheet.secrets.join("\n\n")],
    ["Goals", member.sheet.goals.join("\n\n")],
    ["For GMs only", member.dossier.notes],
  ] as const;
  return (
    <>
      <div class="columns">
        <a class="button" href={`#/cast/${member.id}/edit`}>
          Edit the sheet
        </a>
        <a class="button" href={`#/cast/${member.id}/preview`}>
          Player's view
        </a>
      </div>
      <Warnings of={member.warnings} />
      <SheetCards sheet={member.sheet} settings={play.settings} />
      {texts.map(
        ([title, text]) =>
          text && (
            <Card key={title} title={title}>
              <p class="prose">{text}</p>
            </Card>
          ),
      )}
    </>
  );
}

function Invite({ member, desk }: About) {
  const seat = desk.seats.find(({ id }) => id === member.dossier.seat);
  if (seat) {
    const playable = member.dossier.npc && seat.invitation;
    return (
      <>
        {playable && <PlayAs name={member.sheet.name} invitation={playable} />}
        <Invitation seat={seat} />
      </>
    );
  }
  const invite = async () => {
    const [invited] = await runCommon({ type: "invite", name: member.sheet.name });
    const dossier = { seat: invited?.data.seat as string };
    await run({ type: "edit_character", character: member.id, dossier });
  };
  return (
    <>
      <Empty>
        This character plays on paper. You keep the record, and anyone's phone can be the bag.
      </Empty>
      <CodeButton
        label="Show their stones"
        title={`${member.sheet.name}'s stones`}
        body={challengerCode(member.sheet)}
        words="Whoever holds the bag can scan this."
      />
      <Action look="primary" does={invite}>
        Make an invitation
      </Action>
    </>
  );
}
