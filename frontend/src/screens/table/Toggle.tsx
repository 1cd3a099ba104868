import type { ComponentChildren } from "preact";
import type { Bound } from "../../ui/draft";

export function Toggle(props: Bound<boolean> & { children: ComponentChildren }) {
  return (
    <button type="button" aria-pressed={props.value} onClick={() => props.onChange(!props.value)}>
      {props.children}
    </button>
  );
}
