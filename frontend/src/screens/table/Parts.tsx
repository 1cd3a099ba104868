import { type ComponentChildren, Fragment } from "preact";
import { route } from "../../ui/route";
import { PartsNav } from "../desk/Parts";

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
      {of.length > 1 && <PartsNav label={label} under={under} of={of} current={current?.path} />}
      <Fragment key={current?.path}>{current?.screen}</Fragment>
    </>
  );
}
