// A GM's answers. Only a GM's device loads this file, since it starts the engine.

import { useState } from "preact/hooks";
import { MINUTE } from "../../device/clock";
import { readInvitation } from "../../device/keys";
import type { HeldSeat } from "../../device/schema";
import { seatInUse } from "../../device/seats";
import { engine } from "../../engine/engine";
import { hostedBy } from "../../engine/host";
import { type Answered, answer, whole } from "../../link/codes/answering";
import type { Sealed } from "../../link/codes/packing";
import { hasServer } from "../../link/http";
import { Action } from "../../ui/action";
import { Dialog } from "../../ui/Dialog";
import { Page, Warnings } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import { counted, dotted } from "../../ui/words";
import type { GameCodes } from "../game";
import { ShowCode } from "./ShowCode";

/** A code may have been on show for a while, which looks like a slow clock. */
const CLOCKS_DIFFER = 3 * MINUTE;

export function refresh(held: HeldSeat): Promise<void> {
  return engine.refresh(held.holder);
}

export async function answerTo(
  held: HeldSeat,
  code: Sealed & { typed: boolean },
  codes: GameCodes | undefined,
) {
  const answered = await answer(held, hostedBy(held.holder), code, !code.typed);
  return <Answer answered={answered} codes={codes} />;
}

function Answer({ answered, codes }: { answered: Answered; codes: GameCodes | undefined }) {
  const { seat, frames, received, given, unfinished, behind, battery } = answered;
  const held = seatInUse.value as HeldSeat;
  const Met = seat?.role === "player" && !unfinished && !behind && codes?.Met;
  const merged = seat?.role === "gm" && !unfinished;
  return (
    <Page
      title={merged ? `Merged with ${seat.name}` : (seat?.name ?? "A withdrawn invitation")}
      back="/codes"
    >
      <p role="status">
        {dotted(
          `${counted(received, "event")} collected`,
          merged && `${given.toLocaleString("en")} given`,
          battery !== null && `battery ${battery}%`,
        )}
        . {merged ? "Their device has it all once it has scanned this." : "Now let them scan this."}
      </p>
      <Warnings of={warningsOf(answered)} />
      <ShowCode frames={frames} label="Your answer" />
      {Met && seat && <Met held={held} seat={seat} />}
      <div class="columns">
        <button type="button" onClick={() => leaveFor("/codes/scan")}>
          Scan again
        </button>
        <button type="button" onClick={() => leaveFor("/")}>
          Back to the desk
        </button>
      </div>
    </Page>
  );
}

function warningsOf({ seat, complaints, unfinished, behind, ahead }: Answered): string[] {
  const minutes = counted(Math.round(Math.abs(ahead) / MINUTE), "minute");
  const remedy =
    seat?.role === "gm" ? "Agree on the time." : "Your answer puts the app's times right.";
  return [
    unfinished && "There is more to swap. They will show another code: scan that too.",
    behind && "It carries word from a GM whom you have not met. Merge with the other GMs first.",
    Math.abs(ahead) > CLOCKS_DIFFER &&
      `Its clock is about ${minutes} ${ahead > 0 ? "fast" : "slow"}. ${remedy}`,
    !seat && "What it sent waits for your ruling.",
    ...complaints,
  ].filter((warning) => typeof warning === "string");
}

/** For a latecomer, a wiped phone or a spare one: the whole seat, sealed under its invitation. */
export function SendWhole({ name, invitation }: { name: string; invitation: string }) {
  const [frames, setFrames] = useState<readonly string[] | null>(null);
  const make = async () => {
    const held = seatInUse.peek() as HeldSeat;
    setFrames(await whole(held, hostedBy(held.holder), readInvitation(invitation)));
  };
  return (
    <>
      <Action look={hasServer() ? "" : "primary"} does={make}>
        {hasServer() ? "No signal? Send it by code" : "Send the seat by code"}
      </Action>
      {frames && (
        <Dialog title={`${name}'s whole seat`} onClose={() => setFrames(null)}>
          <p>In their app, they scan or type the invitation first, and then scan this.</p>
          <ShowCode frames={frames} label={`${name}'s whole seat`} />
        </Dialog>
      )}
    </>
  );
}
