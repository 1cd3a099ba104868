import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface WaitingProps {
  label: string;
  /** Each new step of it is scrolled into sight: the button that raised it may be a screen away. */
  step?: string | false;
  grave?: boolean;
  children: ComponentChildren;
}

/** A card for whatever waits for an answer. */
export function Waiting({ label, step, grave, children }: WaitingProps) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (step && card.current?.scrollIntoView({ block: "nearest" })), [step]);
  return (
    <section class="card stack pending" aria-label={label} data-grave={grave} ref={card}>
      {children}
    </section>
  );
}
