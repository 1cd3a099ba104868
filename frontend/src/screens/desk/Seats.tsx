import { useState } from "preact/hooks";
import { type Check, checksBySeat } from "../../device/readiness";
import type { Desk, SeatRow } from "../../records/common";
import { Form, useLoaded } from "../../ui/action";
import { Choice } from "../../ui/choices";
import { useDraft } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Card, Page, Warnings } from "../../ui/Page";
import { Age } from "../../ui/Time";
import { heldNow, run } from "./command";
import { Invitation } from "./Invitation";

const ROLES = [
  ["gm", "Another GM"],
  ["player", "A player"],
] as const;

export function Seats({ desk, back }: { desk: Desk; back: string }) {
  const blank = { name: "", role: "gm" as SeatRow["role"] };
  const [draft, field, setDraft] = useDraft(blank);
  const invite = () => run({ type: "invite", ...draft }).then(() => setDraft(blank));
  const { holder, order } = heldNow();
  const checks = useLoaded(() => checksBySeat(holder, desk.seats), [order, desk]).value;
  const invited = desk.seats.filter((seat) => seat.invitation);
  const ready = invited.filter(({ id }) => checks?.get(id)?.faults.length === 0);
  return (
    <Page title="Seats and invitations" back={back}>
      <p>
        <b>{`${ready.length} of ${invited.length} ready for the park.`}</b> Each checks their own
        device, by tapping the top bar and then <a href="#/device/ready">Ready for the park?</a>
      </p>
      <ul class="list">
        {desk.seats.map((seat) => (
          <Seat key={seat.id} seat={seat} check={checks?.get(seat.id)} />
        ))}
      </ul>
      <Card title="Add a seat">
        <Form submit="Make the invitation" does={invite}>
          <Choice label="For" options={ROLES} {...field("role")} />
          <TextField label="Name" {...field("name")} />
        </Form>
      </Card>
    </Page>
  );
}

export function LastHeard({ seat }: { seat: SeatRow }) {
  if (!seat.invitation) return <>Invitation withdrawn</>;
  if (seat.last_heard === null) return <>Nothing heard yet</>;
  return (
    <>
      Last heard <Age of={seat.last_heard} />
    </>
  );
}

function Seat({ seat, check }: { seat: SeatRow; check: Check | undefined }) {
  // A key is in the page only while someone asks to see it.
  const [open, setOpen] = useState(false);
  return (
    <li>
      <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary class="line">
          <span class="grow">
            {seat.name}
            <small>
              {seat.role === "gm" ? "GM" : "Player"} · <LastHeard seat={seat} />
            </small>
          </span>
          {check && (
            <span class={check.faults.length ? "tag bad" : "tag good"}>
              {check.faults.length ? "Not ready" : "Ready"}
            </span>
          )}
        </summary>
        {check && <Findings check={check} />}
        {open && <Invitation seat={seat} />}
      </details>
    </li>
  );
}

function Findings({ check }: { check: Check }) {
  return (
    <div class="stack tight">
      <p class="quiet small">
        The device checked itself <Age of={check.time} />.
      </p>
      <Warnings of={[...check.faults, ...check.cautions]} />
    </div>
  );
}
