import { type ComponentChildren, Fragment } from "preact";
import { route } from "../../ui/route";

export interface Part {
  readonly path: string;
  readonly label: string;
  readonly screen: ComponentChildren;
}

/** The parts of one matter, one at a time, at "<under>/<path>". */
export function Parts({ label, under, of }: { label: string; under: string; of: readonly Part[] }) {
  const current = of.find(({ path }) => path === route.value[2]) ?? of[0];
  return (
    <>
      {of.length > 1 && (
        <nav class="parts" aria-label={label}>
          {of.map((part) => (
            <a
              key={part.path}
              href={`#${under}/${part.path}`}
              aria-current={part === current ? "page" : undefined}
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
