// A GM's Cast tab: everyone on one side, and one of them, or a new one, on the other.

import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import { Empty, Page } from "../../ui/Page";
import { leaveFor, route } from "../../ui/route";
import { Panes } from "../desk/Desk";
import { type Part, Parts } from "./Parts";

export interface Listed {
  readonly id: string;
  readonly name: string;
  readonly tag: string | false | null;
  /** How they stand, in a few words. */
  readonly note: string;
  readonly page: ComponentChildren;
}

interface CastProps {
  members: readonly Listed[];
  /** A form for each kind of newcomer. */
  adding: readonly Part[];
  /** What to do first, while there is nobody. */
  children: ComponentChildren;
}

export function Cast({ members, adding, children }: CastProps) {
  const [, chosen] = route.value;
  const member = members.find(({ id }) => id === chosen);
  const list = (
    <section class="stack" aria-label="Roster">
      <div class="row">
        <h1 class="grow">Cast</h1>
        <a class="button" href="#/cast/new">
          <Icon name="plus" />
          Add
        </a>
      </div>
      {members.length ? (
        <ul class="list">
          {members.map((one) => (
            <Line key={one.id} member={one} current={one === member} />
          ))}
        </ul>
      ) : (
        <Empty>Nobody is in the cast yet. {children}</Empty>
      )}
    </section>
  );
  return (
    <Panes list={list} open={Boolean(member) || chosen === "new"}>
      {chosen === "new" ? (
        <Page title="Add to the cast" back="/cast">
          <Parts label="What to add" under="/cast/new" of={adding} />
        </Page>
      ) : (
        (member?.page ?? (
          <div class="page">
            <Empty>Choose someone for their sheet or their invitation, or tap Add.</Empty>
          </div>
        ))
      )}
    </Panes>
  );
}

function Line({ member: { id, name, tag, note }, current }: { member: Listed; current: boolean }) {
  return (
    <li>
      <a class="line" href={`#/cast/${id}`} aria-current={current ? "page" : undefined}>
        <span class="grow">
          <b>{name}</b> {tag && <span class="tag">{tag}</span>}
          <small>{note}</small>
        </span>
      </a>
    </li>
  );
}

/** On from a form that added someone, or stay on it if it added nobody. */
export function meet(added: string | null, invited = false): void {
  if (added) leaveFor(`/cast/${added}/${invited ? "invite" : "sheet"}`);
}

/** In place of a screen that needs a character. */
export function Nobody({ title }: { title: string }) {
  return (
    <Page title={title}>
      <Empty>Nobody is here yet.</Empty>
      <a class="button primary" href="#/cast/new">
        Add a character
      </a>
    </Page>
  );
}
