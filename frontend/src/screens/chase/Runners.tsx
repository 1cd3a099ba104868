import { BLANK_SHEET, type ChaseView, type Saved, type Sheet } from "../../records/chase";
import type { SeatRow } from "../../records/common";
import { Action, Form } from "../../ui/action";
import { Check } from "../../ui/choices";
import { changed, useBound } from "../../ui/draft";
import { NumberField } from "../../ui/fields";
import { Empty, Fold, Page } from "../../ui/Page";
import { leaveFor, route } from "../../ui/route";
import { dotted } from "../../ui/words";
import { Panes } from "../desk/Desk";
import { Invitation } from "../desk/Invitation";
import { move } from "../table/moves";
import { SheetFields } from "./SheetFields";

export function Runners({ view, seats }: { view: ChaseView; seats: readonly SeatRow[] }) {
  const [, open] = route.value;
  const saved = view.roster.find(({ id }) => id === open);
  const list = (
    <div class="stack">
      <h2>Runners</h2>
      {view.roster.length ? (
        <ul class="list">
          {view.roster.map(({ id, sheet, stress, chase }) => (
            <li key={id}>
              <a
                class="line"
                href={`#/runners/${id}`}
                aria-current={id === open ? "page" : undefined}
              >
                <span class="grow">
                  {sheet.name}
                  <small>
                    {dotted(
                      `${stress} stress`,
                      ...sheet.talents.map(({ name }) => name),
                      sheet.ranged?.name,
                    )}
                  </small>
                </span>
                {chase && <span class="tag">Running</span>}
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <Empty>Add the prey and the hunters. They are kept between chases.</Empty>
      )}
      <a class="button" href="#/runners/new">
        Add a runner
      </a>
    </div>
  );
  return (
    <Panes list={list} open={Boolean(saved) || open === "new"}>
      {saved ? (
        <Runner
          key={JSON.stringify([saved.id, saved.sheet])}
          saved={saved}
          modes={view.modes}
          seat={seats.find(({ id }) => id === saved.seat)}
        />
      ) : (
        <NewRunner key={view.roster.length} modes={view.modes} />
      )}
    </Panes>
  );
}

function NewRunner({ modes }: { modes: readonly string[] }) {
  const [sheet, invite, count] = [useBound<Sheet>(BLANK_SHEET), useBound(false), useBound(1)];
  const save = async () => {
    const command =
      invite.value || count.value === 1
        ? { type: "create_runner", sheet: sheet.value, invite: invite.value }
        : { type: "add_extras", sheet: sheet.value, count: count.value };
    const id = await move(command);
    if (id) leaveFor(invite.value ? `/runners/${id}` : "/runners");
  };
  return (
    <Page title="New runner" back="/runners">
      <Form submit="Save the runner" does={save}>
        <SheetFields modes={modes} {...sheet} />
        <Check label="A player will use a phone" hint="Makes an invitation" {...invite} />
        {!invite.value && (
          <NumberField label="How many" hint="Several are numbered: Guard 1, Guard 2" {...count} />
        )}
      </Form>
    </Page>
  );
}

function Runner(props: { saved: Saved; modes: readonly string[]; seat: SeatRow | undefined }) {
  const { saved, modes, seat } = props;
  const character = saved.id;
  const sheet = useBound(saved.sheet);
  const save = () =>
    move({ type: "edit_runner", character, changes: changed(saved.sheet, sheet.value) });
  const retire = () => move({ type: "retire_runner", character }).then(() => leaveFor("/runners"));
  return (
    <Page title={saved.sheet.name} back="/runners">
      {seat ? (
        <Fold card title="Invitation for their phone">
          <Invitation seat={seat} />
        </Fold>
      ) : (
        <Action does={() => move({ type: "invite_runner", character })}>
          Invite a player’s phone
        </Action>
      )}
      <Form submit="Save the changes" does={save}>
        <SheetFields modes={modes} {...sheet} />
        {saved.chase && (
          <p class="quiet small">
            Body and Soul change the stress of the next chase, not this one.
          </p>
        )}
      </Form>
      <Action does={retire}>Retire this runner</Action>
    </Page>
  );
}
