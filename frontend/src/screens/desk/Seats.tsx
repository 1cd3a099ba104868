import { useState } from "preact/hooks";
import type { Desk, SeatRow } from "../../records/common";
import { Form } from "../../ui/action";
import { Choice } from "../../ui/choices";
import { useDraft } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Card, Page } from "../../ui/Page";
import { Age } from "../../ui/Time";
import { run } from "./command";
import { Invitation } from "./Invitation";

const ROLES = [
  ["gm", "Another GM"],
  ["player", "A player"],
] as const;

export function Seats({ desk, back }: { desk: Desk; back: string }) {
  const blank = { name: "", role: "gm" as SeatRow["role"] };
  const [draft, field, setDraft] = useDraft(blank);
  const invite = () => run({ type: "invite", ...draft }).then(() => setDraft(blank));
  return (
    <Page title="Seats and invitations" back={back}>
      <ul class="list">
        {desk.seats.map((seat) => (
          <Seat key={seat.id} seat={seat} />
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

function Seat({ seat }: { seat: SeatRow }) {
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
        </summary>
        {open && <Invitation seat={seat} />}
      </details>
    </li>
  );
}
