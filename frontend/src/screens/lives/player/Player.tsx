// A player's phone: which of its screens shows.

import "./player.css";
import { useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { ClockWatch, now } from "../../../device/clock";
import { exclusively, heldSeat } from "../../../device/seats";
import { openChallenges } from "../../../pocket/challenge";
import { play } from "../../../pocket/play";
import type { PlayerView } from "../../../records/lives";
import { lazy } from "../../../ui/lazy";
import { Empty, Page } from "../../../ui/Page";
import { route } from "../../../ui/route";
import { type Tab, Tabs } from "../../../ui/Tabs";
import type { SeatProps } from "../../game";
import { Challenge } from "./Challenge";
import { Home } from "./Home";
import { type LootLock, LootView } from "./LootView";
import { type Playing, personaIn } from "./moves";
import { Result } from "./Result";

const Elsewhere: ComponentType<Playing> = lazy(async () => (await import("./Elsewhere")).Elsewhere);

const TABS: readonly Tab[] = [
  { path: "", label: "Home", icon: "bag" },
  { path: "sheet", label: "Sheet", icon: "sheet" },
  { path: "items", label: "Items", icon: "key" },
  { path: "clues", label: "Clues", icon: "star" },
  { path: "notes", label: "Notes", icon: "pen" },
  { path: "more", label: "More", icon: "more" },
];

export function Player({ held }: SeatProps) {
  useClockWatch(held.holder);
  const view = held.view?.play as PlayerView | undefined;
  const characters = view?.characters ?? [];
  const lock = held.handover as LootLock | null;
  if (lock) return <LootView lock={lock} characters={characters} />;

  const persona = personaIn(view);
  if (!view || !persona) {
    return (
      <Page title={held.seat.name}>
        <Empty>
          You have a seat in {held.game.name}, but no character yet. Ask your GM for one.
        </Empty>
      </Page>
    );
  }
  const playing = { persona, settings: view.settings };

  // A stone that was drawn is all that shows until it is dealt with, whatever the address says.
  const [drawn] = openChallenges(persona);
  if (drawn) return <Result key={drawn.id} drawn={drawn} {...playing} />;

  const [first = ""] = route.value;
  if (first === "challenge" || first === "practice") {
    return <Challenge key={first} practice={first === "practice"} {...playing} />;
  }
  const tab = TABS.find(({ path }) => path === first)?.path ?? "";
  return (
    <>
      {tab ? <Elsewhere {...playing} /> : <Home {...playing} />}
      <Tabs tabs={TABS} current={tab} />
    </>
  );
}

/** When the clock jumps, each running timer keeps the time that it had left. */
function useClockWatch(holder: string): void {
  const watch = useMemo(() => new ClockWatch(holder), [holder]);
  useSignalEffect(() => {
    now.value;
    if (watch.jumpedFrom() === null) return watch.accept();
    exclusively(`clock ${holder}`, async () => {
      const was = watch.jumpedFrom();
      if (was === null) return;
      const view = (await heldSeat(holder)).view?.play as PlayerView | undefined;
      for (const { id } of view?.characters ?? []) {
        await play(holder, { type: "mend_timers", character: id, was });
      }
      watch.accept(true);
    }).catch(console.error);
  });
}
