// Under a GM's answer to a player's phone: who this is, and the GM's word that they have it.

import "../gm/gm.css";
import type { HeldSeat } from "../../../device/schema";
import type { Seat } from "../../../records/common";
import type { CheckIn, GmView } from "../../../records/lives";
import { Action } from "../../../ui/action";
import { leaveFor } from "../../../ui/route";
import { run } from "../gm/commands";
import { MemberLine } from "../gm/Standing";

export function Met({ held: { view }, seat }: { held: HeldSeat; seat: Seat }) {
  const [play, desk] = [view?.play as GmView, view?.desk];
  const members = play.cast.filter(({ dossier }) => dossier.seat === seat.id);
  const latest = members.at(-1);
  if (!desk || !latest) return null;
  const checkIn = async (presence: CheckIn["presence"], then: string) => {
    for (const { id } of members) await run({ type: "check_in", character: id, presence });
    leaveFor(then);
  };
  return (
    <>
      {members.map((member) => (
        <p class="line" key={member.id}>
          <MemberLine play={play} desk={desk} member={member} />
        </p>
      ))}
      <div class="columns">
        <Action look="primary" does={() => checkIn("present", `/cast/${latest.id}`)}>
          They have it
        </Action>
        <Action does={() => checkIn("left", "/game/roll")}>Going home</Action>
      </div>
    </>
  );
}
