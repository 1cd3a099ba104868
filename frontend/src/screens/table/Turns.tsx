// A GM's controls for moving play on.

import type { ComponentChildren } from "preact";
import type { TurnOrder } from "../../records/table";
import { Action, Form } from "../../ui/action";
import { Select } from "../../ui/choices";
import { useDraft } from "../../ui/draft";
import { Fold } from "../../ui/Page";
import { Asking, type Finish } from "./Asking";
import { move } from "./moves";
import { byName, type Named } from "./options";

type Progress = Pick<TurnOrder, "current" | "round">;

function hasBegun({ current, round }: Progress): boolean {
  return current !== null || round > 1;
}

export function fightTitle(fight: Progress): string {
  return hasBegun(fight) ? `Round ${fight.round}` : "Initiative";
}

/** The one large action, which stays under the thumb while the rest scrolls. */
export function Onward({ does, children }: { does(): unknown; children: ComponentChildren }) {
  return (
    <div class="thumb onward">
      <Action look="primary large" does={does}>
        {children}
      </Action>
    </div>
  );
}

interface TurnsProps {
  fight: Progress;
  fighters: readonly Named[];
  /** The form that brings more characters in. */
  joining(finish: Finish): ComponentChildren;
  leave(character: string): Promise<string | null>;
}

export function Turns({ fight, fighters, joining, leave }: TurnsProps) {
  return (
    <>
      <div class="actions">
        <Asking label="Join or leave">
          {(finish) => (
            <>
              {joining(finish)}
              <Leaving fighters={fighters} leave={(character) => finish(leave(character))} />
            </>
          )}
        </Asking>
        <Action does={() => move({ type: "end_fight" })}>End the fight</Action>
      </div>
      <Onward does={() => move({ type: "next_turn" })}>
        {hasBegun(fight) ? "Next turn" : "First turn"}
      </Onward>
    </>
  );
}

function Leaving({ fighters, leave }: { fighters: readonly Named[]; leave(id: string): unknown }) {
  const edit = useDraft("leaving", { leaving: fighters[0]?.id ?? "" });
  const { draft, field } = edit;
  return (
    <Fold title="Someone leaves">
      <Form draft={edit} submit="Take them out" look="" does={() => leave(draft.leaving)}>
        <Select label="Who leaves" options={byName(fighters)} {...field("leaving")} />
      </Form>
    </Fold>
  );
}
