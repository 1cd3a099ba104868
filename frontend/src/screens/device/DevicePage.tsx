// This device: its sync, its copy of the app, its look and its seats.

import { clockOffset, MINUTE, setClockOffset } from "../../device/clock";
import type { HeldSeat } from "../../device/database";
import { applyUpdate, installation, storageIsPersistent } from "../../device/installation";
import { complaints } from "../../device/outbox";
import { heldSeats, sitIn, unsentCount } from "../../device/seats";
import { meetingsOf } from "../../link/codes/meeting";
import { ownerCode } from "../../link/http";
import { contact } from "../../link/sync";
import { Action, Problem, useLoaded } from "../../ui/action";
import { Card, Facts, LinkLine, Page, Warnings } from "../../ui/Page";
import { go } from "../../ui/route";
import { Age } from "../../ui/Time";
import { counted } from "../../ui/words";
import { deskBehind } from "../codes/face";
import type { SeatProps } from "../game";
import { readyOffline, sync } from "../shell/contact";
import { DisplayChoices } from "../shell/DisplayChoices";

export function DevicePage({ held }: SeatProps) {
  const seats = useLoaded(heldSeats, []).value ?? [];
  // Nothing may give away a GM who is playing an NPC.
  const disguised = !seats.length || deskBehind(held.holder, seats) !== undefined;
  return (
    <Page title="This device" back="/">
      {installation.value.updateWaiting && (
        <Card title="An update is waiting">
          <p>It will wait until you ask for it. Between games is best.</p>
          <Action does={applyUpdate}>Update now</Action>
        </Card>
      )}
      <ul class="list">
        <LinkLine to="/device/ready" icon="tick" hint="Check this device, and tell the GM">
          Ready for the park?
        </LinkLine>
      </ul>
      <SyncCard held={held} />
      <Card title="Screen">
        <DisplayChoices />
      </Card>
      <SeatsCard held={held} seats={disguised ? [held] : seats} />
      <ul class="list">
        <LinkLine to="/device/copy" icon="sheet" hint="Save a file, change phones, or remove it">
          Copy or move this game
        </LinkLine>
        <LinkLine to="/device/address" icon="sliders" hint="Sync with its new address">
          The server has moved
        </LinkLine>
        {(held.seat.role === "gm" || (ownerCode() && !disguised)) && (
          <LinkLine to="/owner" icon="key" hint="For its owner: add, archive and delete">
            Games on the server
          </LinkLine>
        )}
      </ul>
    </Page>
  );
}

function SyncCard({ held }: SeatProps) {
  const reasons = useLoaded(() => complaints(held.holder), [held]).value ?? [];
  const last = contact.value;
  const met = meetingsOf(held.holder).last;
  const server = { untried: "Not tried yet", synced: "In reach", offline: "Out of reach" };
  const drift = Math.round(clockOffset.value / MINUTE);
  return (
    <Card title="Sync">
      <Facts
        of={[
          ["Server", last.state === "refused" ? "Refusing" : server[last.state]],
          [
            "Last sync, by any route",
            held.syncedAt === null ? "Never" : <Age key="age" of={held.syncedAt} />,
          ],
          [
            "Last met by code",
            met && (
              <>
                {met.with}, <Age of={met.at} />
              </>
            ),
          ],
          ["Waiting to be sent", counted(unsentCount.value, "event")],
          ["Starts with no network", readyOffline.value ? "Yes" : "Not yet"],
          ["Storage", storageIsPersistent.value ? "Protected" : "The browser may clear it"],
        ]}
      />
      {!storageIsPersistent.value && (
        <p class="quiet small">Add the app to your home screen to protect what it stores.</p>
      )}
      <Problem>{last.state === "refused" ? last.reason : ""}</Problem>
      <Problem>
        {held.revoked ? "This invitation has been withdrawn. Ask a GM for a new one." : ""}
      </Problem>
      <Warnings
        of={[...reasons].map(
          ([why, count]) => `${counted(count, "event")} not taken, and kept here. ${why}`,
        )}
      />
      <Action look="primary" does={() => sync.now()}>
        Sync now
      </Action>
      {drift !== 0 && (
        <>
          <p class="notice">
            This device's clock is {counted(Math.abs(drift), "minute")}{" "}
            {drift > 0 ? "slow" : "fast"}. The app allows for that.
          </p>
          <Action does={() => setClockOffset(0)}>Use this device's own time</Action>
        </>
      )}
    </Card>
  );
}

function SeatsCard({ held, seats }: SeatProps & { seats: readonly HeldSeat[] }) {
  const open = async (holder: string) => {
    await sitIn(holder);
    go("/");
    sync.now();
  };
  return (
    <section class="stack">
      <h2>Seats on this device</h2>
      <ul class="list">
        {seats.map(({ holder, seat, game }) => (
          <li class="line" key={holder}>
            <span class="grow">
              {seat.name}
              <small>{`${seat.role === "gm" ? "GM of" : "Player in"} ${game.name}`}</small>
            </span>
            {holder === held.holder ? (
              <span class="tag">In use</span>
            ) : (
              <Action label={`Open ${seat.name}, ${game.name}`} does={() => open(holder)}>
                Open
              </Action>
            )}
          </li>
        ))}
        <LinkLine to="/join" icon="plus">
          Join or start another game
        </LinkLine>
      </ul>
    </section>
  );
}
