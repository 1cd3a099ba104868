import { unsentCount } from "../../device/seats";
import { hasServer, invitationLink } from "../../link/http";
import { GAME_EVENTS, PLAYER_SEAT_EVENTS, type SeatRow } from "../../records/common";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/Dialog";
import { Qr } from "../../ui/Qr";
import { SendWhole } from "../codes/Answering";
import { CodeToCopy } from "../joining/CodeToCopy";
import { heldNow, run } from "./command";

/** A seat's invitation as a QR code, a link and a typed code, and the ways to take it back. */
export function Invitation({ seat }: { seat: SeatRow }) {
  const mine = seat.id === heldNow().seat.id;
  const allowance = Math.min(GAME_EVENTS, (seat.allowance ?? 0) + PLAYER_SEAT_EVENTS);
  return (
    <div class="stack">
      {seat.invitation ? (
        <Code code={seat.invitation} seat={seat} />
      ) : (
        <p class="notice">This invitation has been withdrawn.</p>
      )}
      {!mine && seat.invitation && <SendWhole name={seat.name} invitation={seat.invitation} />}
      {!mine && (
        <div class="columns">
          <Confirm
            label="Renew"
            question={`Make ${seat.name} a new invitation?`}
            yes="Renew it"
            does={() => run({ type: "reinvite", seat: seat.id })}
          >
            The old one will stop working. What it has sent so far stands.
          </Confirm>
          {seat.invitation && (
            <Confirm
              label="Withdraw"
              question={`Withdraw ${seat.name}'s invitation?`}
              yes="Withdraw it"
              does={() => run({ type: "revoke", seat: seat.id })}
            >
              It will read nothing more, and what it sends from now on will wait for a GM.
            </Confirm>
          )}
        </div>
      )}
      {seat.allowance !== null && seat.events > seat.allowance * 0.9 && (
        <Action does={() => run({ type: "raise_allowance", seat: seat.id, events: allowance })}>
          Allow more than {seat.allowance.toLocaleString()} events
        </Action>
      )}
    </div>
  );
}

function Code({ code, seat }: { code: string; seat: SeatRow }) {
  const link = invitationLink(code);
  return (
    <>
      <Qr text={link} label={`${seat.name}'s invitation, as a QR code`} />
      <CodeToCopy code={code} link={link} />
      <p class="quiet small">
        {seat.role === "gm"
          ? "It opens the whole game, secrets and all."
          : `It is for ${seat.name} alone.`}
        {hasServer()
          ? unsentCount.value > 0 && " A new invitation works once this device has synced."
          : " Once they have opened it, send them the seat."}
      </p>
    </>
  );
}
