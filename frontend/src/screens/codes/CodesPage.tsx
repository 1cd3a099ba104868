// Meeting another device with no network: what to scan, what to show, and what came of it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { invitationKey, readInvitation } from "../../device/keys";
import { Refusal } from "../../device/refusal";
import type { HeldSeat } from "../../device/schema";
import { heldSeat } from "../../device/seats";
import { hear } from "../../link/codes/asking";
import { newerRelease } from "../../link/codes/frames";
import { meetingsOf } from "../../link/codes/meeting";
import type { Plain, Sealed } from "../../link/codes/packing";
import { readWord } from "../../link/codes/word";
import { useLoaded } from "../../ui/action";
import { LinkLine, Page } from "../../ui/Page";
import { cameFrom, fragment, go, leaveFor, route } from "../../ui/route";
import { Age } from "../../ui/Time";
import { type GameCodes, games } from "../game";
import { expectRules, overlay } from "../shell/contact";
import { Asking, Finished } from "./Asking";
import { type Scanned, Scanner, STRANGE } from "./Scanner";

const hosting = () => import("./Answering");

export function CodesPage({ held }: { held: HeldSeat | null }) {
  const loadCodes = async () => games[held?.game.ruleset ?? ""]?.codes?.();
  const codes = useLoaded(loadCodes, []).value;
  const [outcome, setOutcome] = useState<ComponentChildren>(null);
  const [, step] = route.value;
  useEffect(() => void (step === "read" || setOutcome(null)), [fragment.value]);

  async function onScan(scanned: Scanned) {
    if (scanned.mode === "text") return readText(scanned.text, scanned.typed);
    if (!held) throw new Refusal("Scan your invitation first. Nothing was changed.");
    const current = await heldSeat(held.holder);
    const known = await loadCodes();
    const shown =
      scanned.mode === "plain"
        ? readBody(scanned.body, current, known?.readers)
        : await readSealed(scanned, current, known);
    if (route.peek()[0] !== "codes") return; // The code has led to a screen of the game's own.
    setOutcome(shown);
    leaveFor(shown ? "/codes/read" : "/codes/meet");
  }

  if (step === "read" && outcome) return <>{outcome}</>;
  if (step === "meet" && held) return <Asking held={held} />;
  if (step === "scan" || !held) {
    return (
      <Page title="Scan" back={cameFrom(held ? "/codes" : "/")}>
        <p class="quiet">
          Point the camera at {held ? "a code" : "your invitation"}. It reads by itself.
        </p>
        <Scanner game={held?.game.id ?? null} onScan={onScan} />
      </Page>
    );
  }
  return <Choices held={held} codes={codes} />;
}

function Choices({ held, codes }: { held: HeldSeat; codes: GameCodes | undefined }) {
  const { last } = meetingsOf(held.holder);
  const gm = held.seat.role === "gm";
  const hint = last ? (
    <>
      Last {gm ? "merged" : "checked in"} with {last.with}, <Age of={last.at} />
    </>
  ) : (
    "Swap all news, with no network"
  );
  return (
    <Page title="Codes" back="/">
      <p class="quiet">
        {gm
          ? "When a player checks in, scan their phone to swap news."
          : "Scan whatever you are shown. The app knows what to do with it."}
      </p>
      <ul class="list">
        <LinkLine to="/codes/meet" icon="people" hint={hint}>
          {gm ? "Merge with another GM" : "Check in with a GM"}
        </LinkLine>
        {codes?.Shows && <codes.Shows held={held} />}
      </ul>
      <div class="thumb">
        <button type="button" class="primary large" onClick={() => go("/codes/scan")}>
          Scan
        </button>
      </div>
    </Page>
  );
}

async function readText(text: string, typed: boolean): Promise<void> {
  if (typed && (await (await import("./face")).leaveFace(text))) return;
  if (!typed && !text.includes("#join=")) throw new Refusal(STRANGE);
  const key = invitationKey(readInvitation(text));
  expectRules(text);
  leaveFor(`join=${key}`);
}

function readBody<Shown>(
  [kind, ...rest]: Plain,
  held: HeldSeat,
  readers: Record<string, (rest: unknown[], held: HeldSeat) => Shown> = {},
) {
  const reader = Object.hasOwn(readers, kind) && readers[kind];
  if (!reader) throw newerRelease();
  return reader(rest, held);
}

/** Null when this device must show its own code once more. */
async function readSealed(
  code: Sealed & { typed: boolean },
  held: HeldSeat,
  codes: GameCodes | undefined,
) {
  if (code.mode === "word") return readBody(await readWord(code, held.secret), held, codes?.words);
  const gm = held.seat.role === "gm";
  if (gm && code.mode === "ask") return (await hosting()).answerTo(held, code, codes);
  const heard = await hear(held, code, overlay, async () => codes?.mend?.(held));
  if (gm) await (await hosting()).refresh(held);
  return heard.finished ? <Finished heard={heard} gm={gm} /> : null;
}
