// The asker's side. Its code is on the screen and its camera on the back, so turning the phone
// round is all that it takes to read the answer.

import type { ComponentChildren } from "preact";
import type { HeldSeat } from "../../device/schema";
import { ask } from "../../link/codes/asking";
import type { Heard } from "../../link/codes/hearing";
import { meetingsOf } from "../../link/codes/meeting";
import { Problem, useLoaded } from "../../ui/action";
import { Page } from "../../ui/Page";
import { cameFrom, leaveFor } from "../../ui/route";
import { counted } from "../../ui/words";
import { type Scanned, Scanner } from "./Scanner";
import { ShowCode } from "./ShowCode";

interface AskingProps {
  held: HeldSeat;
  onScan: (scanned: Scanned) => unknown;
  /** The name of the answer that called for another swap. */
  taken: string | undefined;
}

export function Asking({ held, onScan, taken }: AskingProps) {
  const again = meetingsOf(held.holder).unfinished !== null;
  const them = held.seat.role === "gm" ? "the other GM" : "the GM";
  const hint = again
    ? `There is more to swap. Show ${them} this too.`
    : `Show ${them} this, then point the camera at their answer.`;
  return (
    <Page
      title={again ? "Once more" : held.seat.role === "gm" ? "Merge" : "Check in"}
      back={cameFrom("/codes")}
      wide
    >
      <Scanner game={held.game.id} onScan={onScan} taken={taken} hint={hint}>
        <Ask key={taken} holder={held.holder} />
      </Scanner>
    </Page>
  );
}

function Ask({ holder }: { holder: string }) {
  const { value: frames, problem } = useLoaded(async () => ask(holder, await battery()), []);
  return frames ? <ShowCode frames={frames} label="Your code" /> : <Problem>{problem}</Problem>;
}

export function Finished(props: { heard: Heard; gm: boolean; children: ComponentChildren }) {
  const { heard, gm, children } = props;
  return (
    <Page title={gm ? "Merged" : heard.behind ? "Not up to date" : "Up to date"}>
      <p role="status">{outcomeOf(heard, gm)}</p>
      {children}
      <div class="thumb">
        <button type="button" class="primary large" onClick={() => leaveFor("/")}>
          Done
        </button>
      </div>
    </Page>
  );
}

function outcomeOf({ gm, behind, movedOn, received, given }: Heard, merging: boolean): string {
  if (behind)
    return `${gm} has your news, but must merge with the other GMs before giving you any.`;
  const since = movedOn ? " What you did since you showed your code goes next time." : "";
  if (!merging) return `${gm} has ${movedOn ? "" : "all "}your news, and you have theirs.${since}`;
  const gave = given === null ? "" : `, and gave ${given.toLocaleString("en")}`;
  return `You and ${gm} now hold the same game. You received ${counted(received, "event")}${gave}.${since}`;
}

/** From 0 to 100, on the phones that will say. */
async function battery(): Promise<number | null> {
  const phone = navigator as Navigator & { getBattery?: () => Promise<{ level: number }> };
  const found = await phone.getBattery?.().catch(() => null);
  return found ? Math.round(found.level * 100) : null;
}
