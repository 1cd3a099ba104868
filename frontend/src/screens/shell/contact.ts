// What runs behind the screens: syncing, and keeping the app whole for a start with no network.

import { computed, effect } from "@preact/signals";
import { checkInstallation, install, installation, lookForUpdate } from "../../device/installation";
import { seatInUse } from "../../device/seats";
import type { Overlay } from "../../link/exchange";
import { contact, Sync } from "../../link/sync";
import { GAMES } from "../registry";

export const overlay: Overlay = (view, events) =>
  GAMES[view.game.ruleset]?.overlay(view, events) ?? view;

export const sync = new Sync(overlay);

const needsEngine = computed(() => {
  const held = seatInUse.value;
  return held?.seat.role === "gm" || Boolean(GAMES[held?.game.ruleset ?? ""]?.playersRunEngine);
});

export const readyOffline = computed(() => {
  const { ready, engine } = installation.value;
  return ready && (engine || !needsEngine.value) && Boolean(seatInUse.value?.view);
});

export function keepInTouch(): void {
  const inContact = computed(() => contact.value.state === "synced");
  install();
  sync.start();
  effect(() => void checkInstallation(needsEngine.value));
  effect(() => void (inContact.value && lookForUpdate()));
}
