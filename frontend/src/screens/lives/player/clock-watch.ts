import { useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { ClockWatch, now } from "../../../device/clock";
import { exclusively } from "../../../device/seats";

/** When the clock jumps, `mend` is told what it would have said, so that timers lose no time. */
export function useClockWatch(name: string, mend: (was: number) => Promise<void>): void {
  const watch = useMemo(() => new ClockWatch(name), [name]);
  useSignalEffect(() => {
    now.value;
    if (watch.jumpedFrom() === null) return watch.accept();
    exclusively(`clock ${name}`, async () => {
      const was = watch.jumpedFrom();
      if (was === null) return;
      await mend(was);
      watch.accept(true);
    }).catch(console.error);
  });
}
