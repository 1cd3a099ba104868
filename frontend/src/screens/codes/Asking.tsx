import type { HeldSeat } from "../../device/schema";
import { ask, type Heard } from "../../link/codes/asking";
import { meetingsOf } from "../../link/codes/meeting";
import { Problem, useLoaded } from "../../ui/action";
import { Page } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import { counted } from "../../ui/words";
import { ShowCode } from "./ShowCode";

export function Asking({ held }: { held: HeldSeat }) {
  const { value: frames, problem } = useLoaded(async () => ask(held.holder, await battery()), []);
  const again = meetingsOf(held.holder).unfinished !== null;
  const them = held.seat.role === "gm" ? "the other GM" : "the GM";
  return (
    <Page
      title={again ? "Once more" : held.seat.role === "gm" ? "Merge" : "Check in"}
      back="/codes"
    >
      <p>
        {again
          ? `There is more to swap. Let ${them} scan this too.`
          : `Let ${them} scan this. Only a GM can read it.`}
      </p>
      <Problem>{problem}</Problem>
      {frames && <ShowCode frames={frames} label="Your code" />}
      <div class="thumb">
        <button type="button" class="primary large" onClick={() => leaveFor("/codes/scan")}>
          Scan the answer
        </button>
      </div>
    </Page>
  );
}

export function Finished({ heard, gm }: { heard: Heard; gm: boolean }) {
  return (
    <Page title={gm ? "Merged" : heard.behind ? "Not up to date" : "Up to date"}>
      <p role="status">{outcomeOf(heard, gm)}</p>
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
