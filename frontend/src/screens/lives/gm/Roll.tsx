// Who is in the park: check-in at the start, and the headcount at the end.

import type { GmView, Member } from "../../../records/lives";
import { Problem, useAction } from "../../../ui/action";
import { Select } from "../../../ui/choices";
import { Empty, Page } from "../../../ui/Page";
import { dotted } from "../../../ui/words";
import { run } from "./commands";

type Presence = Member["attendance"]["presence"];
const PRESENCES = [
  ["present", "Here"],
  ["left", "Checked out"],
  ["expected", "Expected"],
  ["absent", "Absent"],
] as const;

export function headcount({ cast }: GmView): string {
  const people = peopleIn(cast);
  return dotted(
    ...PRESENCES.map(([presence, label]) => {
      const count = people.filter(({ attendance }) => attendance.presence === presence).length;
      return count > 0 && `${count} ${label.toLowerCase()}`;
    }),
  );
}

export function Roll({ play }: { play: GmView }) {
  const { attempt, problem } = useAction();
  const mark = (character: string, presence: Presence) =>
    attempt(() => run({ type: "mark_presence", character, presence }));
  return (
    <Page title="Headcount" back="/game">
      <p role="status">
        <b>{headcount(play)}</b>
      </p>
      <p class="quiet">Scanning a phone checks its player in or out. Mark anyone else here.</p>
      <Problem>{problem}</Problem>
      {!play.cast.length && <Empty>Add the cast first.</Empty>}
      <div class="columns">
        {peopleIn(play.cast).map(({ id, sheet, attendance }) => (
          <Select<Presence>
            key={id}
            label={sheet.name}
            options={PRESENCES}
            value={attendance.presence}
            onChange={(presence) => mark(id, presence)}
          />
        ))}
      </div>
    </Page>
  );
}

/** One person may hold several characters, and is counted once, as the latest of them. */
function peopleIn(cast: readonly Member[]): Member[] {
  return [...new Map(cast.map((member) => [member.dossier.seat ?? member.id, member])).values()];
}
