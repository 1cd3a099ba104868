// The screen that a passer-by is most likely to see, so its words are mild and it quotes nobody.

import type { ComponentChildren } from "preact";
import { MINUTE, now, utcOffset } from "../../../device/clock";
import { did } from "../../../pocket/persona";
import { times } from "../../../pocket/timers";
import type { Times } from "../../../records/lives";
import { Action } from "../../../ui/action";
import { Bag } from "../../../ui/Bag";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { go } from "../../../ui/route";
import { colourNamed, describeColour, Stone } from "../../../ui/Stone";
import { Clock, Countdown } from "../../../ui/Time";
import { capital, counted, dotted } from "../../../ui/words";
import { KeepAwake } from "../../shell/DisplayChoices";
import { lastOutcome, move, type Playing } from "./moves";

export function Home({ persona, settings }: Playing) {
  const { name, ka, element, metamorphosis } = persona.sheet;
  const colour = colourNamed(persona.sheet.colour);
  const clock = times(persona, settings, now.value, utcOffset());
  const place = settings.meeting_place || "the meeting place";
  const over = clock.ends_at !== null && clock.ends_at <= now.value;
  return (
    <Page title={name} mark={<Stone colour={colour} />} aside={<span class="ka">Ka {ka}</span>}>
      {clock.running.length || clock.pause ? (
        <Condition clock={clock} place={place} persona={persona} />
      ) : (
        <>
          <div class="home-bag">
            <Bag shares={[{ owner: name, colour, stones: ka }]} />
          </div>
          <p class="quiet small centred">
            {dotted(describeColour(colour), element, metamorphosis)}
          </p>
        </>
      )}
      {over && <p class="notice">Time is up. Go back to {place}.</p>}
      <ul class="list" aria-label="Times">
        <Line label="Next magic" to="/more/times">
          {persona.burnt_out ? (
            "Burnt out"
          ) : clock.next_magic ? (
            <Clock at={clock.next_magic} />
          ) : (
            "Ready"
          )}
        </Line>
        {clock.next_meeting !== null && (
          <Line label="Next GM meeting" hint={settings.meeting_place} to="/more/gm">
            <Clock at={clock.next_meeting} />
          </Line>
        )}
        {clock.ends_at !== null && (
          <Line label="Game ends" to="/more/times">
            <Clock at={clock.ends_at} />
          </Line>
        )}
        <LatestRuling persona={persona} />
        <LatestReceipt persona={persona} />
      </ul>
      <div class="thumb">
        <button type="button" class="primary large" onClick={() => go("/challenge")}>
          Challenge
        </button>
      </div>
    </Page>
  );
}

function Condition({
  clock,
  place,
  persona,
}: { clock: Times; place: string } & Pick<Playing, "persona">) {
  const { running, pause } = clock;
  const ends = running.map(({ until }) => until ?? Number.POSITIVE_INFINITY);
  const free = Math.max(...ends);
  const kinds = [...new Set(running.map(({ kind }) => kind))];
  if (free === Number.POSITIVE_INFINITY) {
    return (
      <section class="card condition" aria-label="Your state">
        <h2>This part is over</h2>
        <p>Go to {place} and find a GM.</p>
      </section>
    );
  }
  return (
    <section class="card condition" aria-label="Your state">
      <h2>{dotted(pause && "Paused", ...kinds.map(capital))}</h2>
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
        <Action does={() => move(persona, { type: "release" })}>Someone freed me</Action>
      )}
      {!pause && <KeepAwake />}
    </section>
  );
}

const RULING_SHOWN = 60 * MINUTE;
const RECEIPT_SHOWN = 5 * MINUTE;

function LatestReceipt({ persona }: Pick<Playing, "persona">) {
  const outcome = lastOutcome(persona);
  if (!outcome || now.value - outcome.time > RECEIPT_SHOWN) return null;
  return (
    <Line label="Receipt" hint="For the other phone" to="/more/receipt">
      Show
    </Line>
  );
}

function LatestRuling({ persona }: Pick<Playing, "persona">) {
  const ruling = did(persona, "story.ruled").at(-1);
  if (!ruling || now.value - ruling.time > RULING_SHOWN) return null;
  return (
    <Line label="Out, in the story" hint="You are free to play" to="/more/journal">
      {counted(ruling.data.minutes, "minute")}
    </Line>
  );
}

function Line(props: { label: string; hint?: string; to: string; children: ComponentChildren }) {
  return (
    <li>
      <a class="line" href={`#${props.to}`}>
        <span class="grow">
          {props.label}
          {props.hint && <small>{props.hint}</small>}
        </span>
        <b>{props.children}</b>
        <Icon name="onward" />
      </a>
    </li>
  );
}
