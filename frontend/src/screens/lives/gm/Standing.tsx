// What is known of a character, each fact with its age.

import type { ComponentChildren } from "preact";
import { now } from "../../../device/clock";
import type { Condition, Member, Stretch } from "../../../records/lives";
import { colourNamed, Stone } from "../../../ui/Stone";
import { Age, clockTime } from "../../../ui/Time";
import { capital, dotted } from "../../../ui/words";
import { LastHeard } from "../../desk/Seats";
import type { About } from "./commands";

const PRESENCE = { present: "Seen here", left: "Went home", absent: "Marked absent" };

/** The inside of a `.line`. */
export function MemberLine(about: About) {
  const { sheet, dossier } = about.member;
  return (
    <>
      <Stone colour={colourNamed(sheet.colour)} />
      <span class="grow">
        <span class="who">
          <b>{sheet.name}</b> {dossier.npc && <span class="badge">NPC</span>}{" "}
          <Nature member={about.member} />
        </span>
        <Standing {...about} />
      </span>
    </>
  );
}

export function Nature({ member: { sheet } }: { member: Member }) {
  return <small>{dotted(`Ka ${sheet.ka}`, sheet.element, sheet.colour)}</small>;
}

export function Standing({ desk, member }: About) {
  const { magic, calls, paused_since, attendance } = member;
  const seat = desk.seats.find(({ id }) => id === member.dossier.seat);
  return (
    <>
      {current(member).map(({ kind, since, until, reported_by }) => (
        <Pressing
          key={`${kind}${since}`}
          as={reported_by ? `says ${reported_by}, ` : "noted "}
          of={since}
        >
          {capital(kind)}
          {until !== null && ` until ${clockTime(until)}`}
        </Pressing>
      ))}
      {magic.barred && isNow(magic.barred) && (
        <Pressing as="noted " of={magic.as_of ?? 0}>
          {magic.burnt_out ? "Burnt out" : `Next magic ${clockTime(magic.barred.end)}`}
        </Pressing>
      )}
      {paused_since !== null && <Pressing of={paused_since}>Paused</Pressing>}
      {calls.map(({ id, at }) => (
        <Pressing key={id} of={at}>
          Needed a GM
        </Pressing>
      ))}
      {attendance.to_pass_on.length > 0 && (
        <small class="pressing">To pass on: {attendance.to_pass_on.join(", ")}</small>
      )}
      <Presence member={member} />
      {(attendance.checked_in === null || seat?.last_heard !== null) && (
        <small>{seat ? <LastHeard seat={seat} /> : "On paper"}</small>
      )}
    </>
  );
}

export function Presence({ member: { attendance } }: { member: Member }) {
  if (attendance.since === null || attendance.presence === "expected") return null;
  return (
    <small>
      {PRESENCE[attendance.presence]} <Age of={attendance.since} />
    </small>
  );
}

export function current({ conditions }: Member): Condition[] {
  return conditions.filter(({ current }) => isNow(current));
}

/** The engine has no clock, so it says when each thing holds. */
function isNow({ start, end }: Stretch): boolean {
  return start <= now.value && now.value < end;
}

function Pressing(props: { as?: string; of: number; children: ComponentChildren }) {
  return (
    <small class="pressing">
      {props.children} ({props.as}
      <Age of={props.of} />)
    </small>
  );
}
