// Buttons that work only while pressed, so that a stray tap or a glance gets nothing.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

const LONG_PRESS = 1_200;

function usePress() {
  const [held, setHeld] = useState(false);
  const key = (down: boolean) => (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    setHeld(down);
  };
  const release = () => setHeld(false);
  const attributes = {
    class: "hold",
    "data-held": held,
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      // What appears may push the button from under the finger.
      event.currentTarget.setPointerCapture(event.pointerId);
      setHeld(true);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onBlur: release,
    onKeyDown: key(true),
    onKeyUp: key(false),
    onContextMenu: (event: Event) => event.preventDefault(),
    // A screen reader or a switch can only click, so there a click presses and another lets go.
    onClick: (event: MouseEvent) => event.detail === 0 && setHeld(!held),
  };
  return [held, attributes] as const;
}

export function HoldToRead({ label, children }: { label: string; children: ComponentChildren }) {
  const [held, attributes] = usePress();
  return (
    <div class="secret">
      <div aria-live="polite">{held && <div class="card stack">{children}</div>}</div>
      <button type="button" {...attributes}>
        {label}
      </button>
    </div>
  );
}

export function HoldToDo({ label, does }: { label: string; does: () => unknown }) {
  const [held, attributes] = usePress();
  useEffect(() => {
    const timer = held ? setTimeout(does, LONG_PRESS) : undefined;
    return () => clearTimeout(timer);
  }, [held]);
  return (
    <button type="button" {...attributes} style={{ "--hold": `${LONG_PRESS}ms` }}>
      {label}
    </button>
  );
}
