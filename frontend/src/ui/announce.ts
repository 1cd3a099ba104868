// Telling a screen reader what happened, where the focus has no reason to move.

import { useEffect } from "preact/hooks";

const SETTLED = 100;
const READ = 5_000;

export function announce(text: string): void {
  const page = document as Document & { ariaNotify?: (text: string) => void };
  if (page.ariaNotify) {
    page.ariaNotify(text);
    return;
  }
  // A live region is read only if it was there before its text, and is not behind a dialog.
  const region = Object.assign(document.createElement("p"), { className: "unseen" });
  region.setAttribute("aria-live", "polite");
  (document.querySelector("dialog[open]") ?? document.body).append(region);
  setTimeout(() => region.append(text), SETTLED);
  setTimeout(() => region.remove(), READ);
}

/** Announces `text` when it first shows, and whenever it changes. */
export function useAnnounced(text: string): void {
  useEffect(() => void (text && announce(text)), [text]);
}
