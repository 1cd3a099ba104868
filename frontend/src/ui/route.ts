// The address's fragment names the screen, so back and reload work with no server.

import { computed, signal } from "@preact/signals";

export const fragment = signal(location.hash.slice(1));
/** "#/cast/new" is ["cast", "new"]. */
export const route = computed(() => fragment.value.split("/").slice(1).filter(Boolean));

addEventListener("hashchange", () => {
  fragment.value = location.hash.slice(1);
});

export function go(path: string): void {
  location.hash = path;
  fragment.value = path;
}

/** Go on from a finished screen, which back should not bring up again. */
export function leaveFor(path: string): void {
  history.replaceState(null, "", `#${path}`);
  fragment.value = path;
}
