// The address's fragment names the screen, so reload works with no server.
//
// The app keeps its own trail of screens, and decides what "back" means. The browser's entries are
// only presses of back in hand: there is at least one for each step of the trail and for each thing
// that lies over the screen.

import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Entry {
  readonly depth: number;
  readonly trail: readonly string[];
}

export const fragment = signal(location.hash.slice(1));
/** "#/cast/new" is ["cast", "new"]. */
export const route = computed(() => fragment.value.split("/").slice(1).filter(Boolean));

let { depth, trail }: Entry = history.state ?? { depth: 0, trail: [address()] };
/** What back closes, topmost last. */
const layers: { current: () => void }[] = [];
let holds = 0;
let unwinding = false;

history.scrollRestoration = "manual";
history.replaceState({ depth, trail }, "");

export function go(path: string): void {
  show(leadingTo(path, trail));
}

/** Go on from a finished screen. Back will not bring it up again, nor any screen under `path`. */
export function leaveFor(path: string): void {
  const above = trail.slice(0, -1).filter((step) => !step.startsWith(`${path}/`));
  show(leadingTo(path, above));
}

/** Go to a tab. Back leads from any tab to the first, however many were looked at. */
export function turnTo(path: string, first: string): void {
  show(path === first ? [path] : [first, path]);
}

/** The click handler of a link that does something other than `go`. */
export function instead(does: () => void) {
  return (event: Event) => {
    event.preventDefault();
    does();
  };
}

/** The screen that led here, for a screen that can be reached from several. */
export function cameFrom(otherwise: string): string {
  return trail.at(-2) ?? otherwise;
}

/** While this is rendered, back calls `close` and leaves the screen under it alone. */
export function useBackToClose(close: () => void): void {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    layers.push(layer);
    show(trail);
    return () => void (layers.includes(layer) && layers.splice(layers.indexOf(layer), 1));
  }, []);
}

/** While `held`, back changes no screen and does not leave the app. */
export function useHoldBack(held: boolean): void {
  useLayoutEffect(() => {
    if (!held) return;
    holds++;
    show(trail);
    return () => void holds--;
  }, [held]);
}

addEventListener("click", (event) => {
  const href = (event.target as Element).closest?.("a[href^='#']")?.getAttribute("href");
  if (!href || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(href.slice(1));
});

addEventListener("popstate", ({ state }: { state: Entry | null }) => {
  if (!state) {
    // An address from outside, such as an invitation, has an entry of its own.
    if (location.hash.slice(1) !== fragment.peek()) depth++;
    return go(address());
  }
  const back = state.depth < depth;
  depth = state.depth;
  if (unwinding) show(trail);
  else show(back ? stepBack() : state.trail);
  // With nothing left to go back to, spare entries would be presses that do nothing.
  unwinding = back && depth > 0 && stepsBack() === 0;
  if (unwinding) history.go(-Math.min(depth, history.length - 1));
});

function stepBack(): readonly string[] {
  const layer = layers.pop();
  layer?.current();
  return layer || holds || trail.length === 1 ? trail : trail.slice(0, -1);
}

function stepsBack(): number {
  return trail.length - 1 + layers.length + Math.min(holds, 1);
}

function leadingTo(path: string, from: readonly string[]): readonly string[] {
  const seen = path === "/" ? 0 : from.indexOf(path);
  return [...(seen < 0 ? from : from.slice(0, seen)), path];
}

function show(next: readonly string[]): void {
  trail = next;
  const path = trail.at(-1) ?? "/";
  if (depth >= stepsBack()) history.replaceState({ depth, trail }, "", `#${path}`);
  while (depth < stepsBack()) history.pushState({ depth: ++depth, trail }, "", `#${path}`);
  fragment.value = path;
}

function address(): string {
  return location.hash.slice(1) || "/";
}
