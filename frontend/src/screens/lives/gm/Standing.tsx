import { now } from "../../../device/clock";
import type { Condition, Member } from "../../../records/lives";
import { Age, Clock } from "../../../ui/Time";
import { capital, dotted } from "../../../ui/words";
import { LastHeard } from "../../desk/Seats";
import type { About } from "./commands";

const ROLL = { present: "Checked in", left: "Checked out", absent: "Marked absent" };
const CLOCKS_DIFFER = 5 * 60_000;

/** What is known of a character, each fact with its age. */
export function Standing({ desk, member }: About) {
  const { sheet, magic, calls, paused_since, attendance } = member;
  const seat = desk.seats.find(({ id }) => id === member.dossier.seat);
  const waiting = magic.wait_until !== null && magic.wait_until > now.value;
  return (
    <>
      <small>{dotted(`Ka ${sheet.ka}`, sheet.element, sheet.colour)}</small>
      {current(member).map(({ kind, since, until, reported_by }) => (
        <small class="pressing" key={`${kind}${since}`}>
          {capital(kind)}{" "}
          {until !== null && (
            <>
              until <Clock at={until} />{" "}
            </>
          )}
          ({reported_by ? `says ${reported_by}, ` : "noted "}
          <Age of={since} />)
        </small>
      ))}
      {(magic.burnt_out || waiting) && (
        <small class="pressing">
          {magic.burnt_out ? (
            "Burnt out"
          ) : (
            <>
              Next magic <Clock at={magic.wait_until ?? 0} />
            </>
          )}{" "}
          ({"noted "}
          <Age of={magic.as_of ?? 0} />)
        </small>
      )}
      {paused_since !== null && (
        <small class="pressing">
          Paused (<Age of={paused_since} />)
        </small>
      )}
      {calls.map(({ id, at }) => (
        <small class="pressing" key={id}>
          Needed a GM (<Age of={at} />)
        </small>
      ))}
      {attendance.to_pass_on.length > 0 && (
        <small class="pressing">To pass on: {attendance.to_pass_on.join(", ")}</small>
      )}
      {attendance.since !== null && attendance.presence !== "expected" && (
        <small>
          {ROLL[attendance.presence]} <Age of={attendance.since} />
        </small>
      )}
      {(attendance.checked_in === null || seat?.last_heard !== null) && (
        <small>{seat ? <LastHeard seat={seat} /> : "On paper"}</small>
      )}
    </>
  );
}

/** The conditions whose time is not up. A phone's clock may have put a report in the future. */
export function current({ conditions, paused_since }: Member): Condition[] {
  const clock = paused_since ?? now.value;
  return conditions.filter(
    ({ since, until, harm }) =>
      until === null || (until > clock && (harm !== null || since < now.value + CLOCKS_DIFFER)),
  );
}
