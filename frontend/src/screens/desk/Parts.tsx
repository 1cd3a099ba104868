import type { ComponentType } from "preact";
import { instead, leaveFor } from "../../ui/route";

/** Each part's label and screen, by the last word of its path. */
export type PartsOf<Props> = Record<string, readonly [label: string, Part: ComponentType<Props>]>;

interface PartsProps<Props> {
  label: string;
  /** The path that the parts are under. */
  under: string;
  parts: PartsOf<Props>;
  /** The first is shown if there is no such part. */
  chosen: string | undefined;
  given: Props;
}

/** The parts of one matter, such as a character's magic, sheet and invitation, one at a time. */
export function Parts<Props extends object>(props: PartsProps<Props>) {
  const all = Object.entries(props.parts);
  const [current, [, Part] = []] = all.find(([path]) => path === props.chosen) ?? all[0] ?? [];
  const labels = all.map(([path, [label]]) => ({ path, label }));
  return (
    <>
      <PartsNav label={props.label} under={props.under} of={labels} current={current} />
      {Part && <Part {...props.given} />}
    </>
  );
}

interface PartsNavProps {
  label: string;
  under: string;
  of: readonly { readonly path: string; readonly label: string }[];
  current: string | undefined;
}

export function PartsNav({ label, under, of, current }: PartsNavProps) {
  return (
    <nav class="parts" aria-label={label}>
      {of.map(({ path, label }) => (
        <a
          key={path}
          href={`#${under}/${path}`}
          aria-current={path === current ? "page" : undefined}
          // Back leads up from the matter, however many of its parts were looked at.
          onClick={instead(() => leaveFor(`${under}/${path}`))}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
