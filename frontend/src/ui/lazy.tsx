import type { ComponentType } from "preact";
import { Problem, useLoaded } from "./action";

/** A screen whose script is read only when it is first shown, so that it slows no start. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Screen: ComponentType<P> | undefined;
  return function Lazy(props: P) {
    const { problem } = useLoaded(async () => {
      Screen ??= await load();
    }, []);
    return Screen ? <Screen {...props} /> : <Problem>{problem}</Problem>;
  };
}
