import { useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { ClockWatch, now } from "../../../device/clock";
import { type Mend, mendAfterJump } from "../../../pocket/mending";

export function useClockWatch(name: string, mend: Mend): void {
  const watch = useMemo(() => new ClockWatch(name), [name]);
  useSignalEffect(() => {
    now.value;
    if (watch.jumpedFrom() === null) watch.accept();
    else mendAfterJump(name, mend, watch).catch(console.error);
  });
}
