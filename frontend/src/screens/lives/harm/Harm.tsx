// Damage that a GM deals, timers that a GM changes, and how long they lasted in the story.

import type { Condition } from "../../../records/lives";
import { Action, Form } from "../../../ui/action";
import { Choice } from "../../../ui/choices";
import { Confirm } from "../../../ui/Dialog";
import { useDraft } from "../../../ui/draft";
import { NumberField, TextField, TimeField } from "../../../ui/fields";
import { Card, Fold } from "../../../ui/Page";
import { capital, counted } from "../../../ui/words";
import { Reported } from "../challenges/Reported";
import { type About, run } from "../gm/commands";
import { current } from "../gm/Standing";

type OfMember = Pick<About, "member">;
const KINDS = (["hurt", "knocked_out", "bound"] as const).map(
  (kind) => [kind, capital(kind)] as const,
);

export function Harm(about: About) {
  const { member, play } = about;
  return (
    <>
      {current(member).map(
        (condition) =>
          condition.harm && (
            <Timer
              key={condition.harm}
              member={member}
              condition={condition}
              harm={condition.harm}
            />
          ),
      )}
      <Damage member={member} minutes={play.settings.idle_minutes} />
      <Story member={member} />
      <Reported {...about} />
    </>
  );
}

function Timer({ member, condition, harm }: OfMember & { condition: Condition; harm: string }) {
  const edit = useDraft(`timer ${harm}`, { until: condition.until });
  const { draft, field } = edit;
  const retime = (at: number | null) =>
    run({ type: "retime_harm", character: member.id, harm, until: at });
  return (
    <Card title={capital(condition.kind)}>
      <Action does={() => retime(null)}>
        {condition.kind === "destroyed" ? "Bring them back" : "End it now"}
      </Action>
      <Fold title="Set another time">
        <Form draft={edit} submit="Set the time" does={() => retime(draft.until)}>
          <TimeField label="Free at" {...field("until")} />
        </Form>
      </Fold>
    </Card>
  );
}

function Story({ member }: OfMember) {
  const edit = useDraft(`story ${member.id}`, { minutes: 30, ruling: "" });
  const { draft, field } = edit;
  return (
    <Fold card title="Out for longer in the story">
      <Form
        draft={edit}
        submit="Rule it"
        does={() => run({ type: "rule_story", character: member.id, ...draft })}
      >
        <p class="quiet">
          For what they missed while they were out. Their real timer stays as it is.
        </p>
        <div class="columns roomy">
          <NumberField label="Minutes in the story" {...field("minutes")} />
          <TextField label="What they missed" placeholder="Optional" {...field("ruling")} />
        </div>
      </Form>
    </Fold>
  );
}

function Damage({ member, minutes }: OfMember & { minutes: number }) {
  const edit = useDraft(`damage ${member.id}`, {
    kind: "hurt" as Condition["kind"],
    cause: "",
    at: null as number | null,
  });
  const { draft, field } = edit;
  const inflict = (kind: Condition["kind"]) =>
    run({ type: "inflict_harm", character: member.id, ...draft, kind });
  return (
    <Card title="Damage">
      <Form
        draft={edit}
        submit={`Start ${counted(minutes, "minute")}`}
        does={() => inflict(draft.kind)}
      >
        <Choice label="From magic, or anything else" options={KINDS} {...field("kind")} />
        <TextField label="Cause" placeholder="Optional; the player sees it" {...field("cause")} />
      </Form>
      <Fold title="Backdate, or destroy">
        <TimeField
          label="Backdate to"
          hint="The timer then runs from that time."
          {...field("at")}
        />
        <Confirm
          label="Destroy by Orichalka"
          question={`Destroy ${member.sheet.name}?`}
          yes="Yes, destroyed"
          does={() => inflict("destroyed").then(edit.forget)}
        >
          This ends the character's game. You can bring them back from this screen.
        </Confirm>
      </Fold>
    </Card>
  );
}
