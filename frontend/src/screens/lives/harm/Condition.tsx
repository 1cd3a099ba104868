// What holds a character, and until when.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Persona, Times } from "../../../records/lives";
import { Action } from "../../../ui/action";
import { announce, useAnnounced } from "../../../ui/announce";
import { Clock, Countdown, clockTime } from "../../../ui/Time";
import { capital, dotted } from "../../../ui/words";
import { move } from "../player/moves";

interface ConditionProps {
  persona: Persona;
  /** Where the phone keeps other people's timers. */
  who?: string;
  clock: Pick<Times, "running" | "pause">;
  children?: ComponentChildren;
}

export function Condition({ persona, who, clock: { running, pause }, children }: ConditionProps) {
  const free = Math.max(...running.map(({ until }) => until ?? 0));
  const kinds = [...new Set(running.map(({ kind }) => kind))];
  const title = dotted(who, pause && "Paused", ...kinds.map(capital));
  useAnnounced(pause ? title : `${title}. Free at ${clockTime(free)}`);
  return (
    <section class="card condition" aria-label={who ?? "Your state"}>
      <h2>{title}</h2>
      {running.length > 0 && !pause && (
        <p class="figure">
          Free at <Clock at={free} />
        </p>
      )}
      {running.length > 0 && (
        <p class="quiet">
          <Countdown to={free} from={pause?.since} /> left
        </p>
      )}
      {pause && <Action does={() => move(persona, { type: "resume" })}>Resume play</Action>}
      {kinds.includes("bound") && (
        <Action does={() => move(persona, { type: "release" })}>
          Someone freed {who ? "them" : "me"}
        </Action>
      )}
      {children}
    </section>
  );
}

/** A card that goes away says nothing to a screen reader. */
export function useFreedom(held: boolean, words: string): void {
  const was = useRef(held);
  useEffect(() => {
    if (was.current && !held) announce(words);
    was.current = held;
  }, [held]);
}
