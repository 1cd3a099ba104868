// The rarer moves.

import { gameTime, utcOffset } from "../../../device/clock";
import { Refusal } from "../../../device/refusal";
import { times } from "../../../pocket/timers";
import type { NoteTime } from "../../../records/lives";
import { Action, Form } from "../../../ui/action";
import { useBound, useDraft } from "../../../ui/draft";
import { TextField, TimeField } from "../../../ui/fields";
import { Card, LinkLine, Page } from "../../../ui/Page";
import { leaveFor } from "../../../ui/route";
import { DisplayChoices } from "../../shell/DisplayChoices";
import { Consequences } from "./Consequences";
import { move, type Playing } from "./moves";

export function More({ persona, settings }: Playing) {
  const pause = () => move(persona, { type: "pause" }).then(() => leaveFor("/"));
  return (
    <Page title="More">
      <ul class="list">
        <LinkLine to="/more/lost" hint="When another phone, or real stones, were the bag">
          I lost
        </LinkLine>
        <LinkLine to="/more/gm" hint="So that you lose nothing by waiting">
          I needed a GM
        </LinkLine>
        <LinkLine to="/more/times" hint="Your next magic, or a new end of the game">
          Type a time from a GM
        </LinkLine>
        <LinkLine to="/more/journal" hint="What has happened, answers from GMs, and undo">
          Journal
        </LinkLine>
        <LinkLine to="/practice" hint="It leaves no mark">
          Practice draw
        </LinkLine>
        {settings.briefing && <LinkLine to="/more/briefing">Briefing</LinkLine>}
        <LinkLine to="/more/rules">Rules</LinkLine>
        <LinkLine to="/device">Sync and this device</LinkLine>
      </ul>
      <DisplayChoices />
      <Action does={pause}>Pause my timers</Action>
      <p class="quiet small">For when the whole game stops. It tells nobody else.</p>
    </Page>
  );
}

export function Briefing({ settings }: Playing) {
  return (
    <Page title="Briefing" back="/more">
      <p class="prose">{settings.briefing}</p>
    </Page>
  );
}

export function Lost({ persona }: Playing) {
  return (
    <Page title="I lost" back="/more">
      <Consequences
        persona={persona}
        base={{ type: "note_loss" }}
        question="What happens to you?"
        standing="loser"
        winnerName=""
        orichalka
      />
    </Page>
  );
}

export function NeedGm({ persona, settings }: Playing) {
  const [draft, field] = useDraft({ at: gameTime() as number | null, why: "" });
  const note = () =>
    move(persona, { type: "need_gm", ...draft }).then(() => leaveFor("/more/journal"));
  return (
    <Page title="I needed a GM" back="/more">
      <p>
        This calls nobody. Show it when you find a GM
        {settings.meeting_place && ` (try ${settings.meeting_place})`}, who can backdate what you
        meant to do.
      </p>
      <Form submit="Note it" does={note} thumb>
        <TimeField label="I needed a GM at" {...field("at")} />
        <TextField label="What for" placeholder="Optional" {...field("why")} />
      </Form>
    </Page>
  );
}

export function TypedTimes(playing: Playing) {
  const clock = times(playing.persona, playing.settings, gameTime(), utcOffset());
  return (
    <Page title="Times from a GM" back="/more">
      <p>Copy a time from the GM's screen. It stands until a sync brings the GM's own.</p>
      <TypedTime {...playing} what="magic" label="Next magic" known={clock.next_magic} />
      <TypedTime {...playing} what="end" label="Game ends" known={clock.ends_at} />
    </Page>
  );
}

function TypedTime(
  props: Playing & { what: NoteTime["what"]; label: string; known: number | null },
) {
  const at = useBound(props.known);
  const note = async () => {
    if (at.value === null) throw new Refusal("Type the time first.");
    await move(props.persona, { type: "note_time", what: props.what, at: at.value });
    leaveFor("/");
  };
  return (
    <Card>
      <Form submit={props.what === "magic" ? "Set next magic" : "Set the end"} does={note}>
        <TimeField label={props.label} {...at} />
      </Form>
    </Card>
  );
}
