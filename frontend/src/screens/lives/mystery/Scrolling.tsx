import type { ComponentChildren } from "preact";

/** For what may be wider than the screen. */
export function Scrolling({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="scrolling" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
