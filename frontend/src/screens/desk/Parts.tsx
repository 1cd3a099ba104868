import { type ComponentChildren, Fragment } from "preact";
import { instead, leaveFor, route } from "../../ui/route";

export interface Part {
  readonly path: string;
  readonly label: string;
  readonly screen: ComponentChildren;
}

interface PartsProps {
  label: string;
  /** Each part is at "<under>/<path>". */
  under: string;
  of: readonly Part[];
  /** The first is shown if there is no such part. */
  chosen?: string | undefined;
}

/** The parts of one matter, such as a character's magic, sheet and invitation, one at a time. */
export function Parts({ label, under, of, chosen = route.value[2] }: PartsProps) {
  const current = of.find(({ path }) => path === chosen) ?? of[0];
  return (
    <>
      {of.length > 1 && (
        <nav class="parts" aria-label={label}>
          {of.map((part) => (
            <a
              key={part.path}
              href={`#${under}/${part.path}`}
              aria-current={part === current ? "page" : undefined}
              // Back leads up from the matter, however many of its parts were looked at.
              onClick={instead(() => leaveFor(`${under}/${part.path}`))}
            >
              {part.label}
            </a>
          ))}
        </nav>
      )}
      <Fragment key={current?.path}>{current?.screen}</Fragment>
    </>
  );
}
