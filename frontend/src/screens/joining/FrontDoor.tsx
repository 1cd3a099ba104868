// What a stranger sees first: what this is, and the ways in.

import "./joining.css";
import { invitationCode, readInvitation } from "../../device/keys";
import { seatInUse } from "../../device/seats";
import { hasServer } from "../../link/http";
import { bagIn, isInPlay, loneView, openLoneBag } from "../../pocket/lone";
import { COLOURS } from "../../records/lives";
import { Form, useLoaded } from "../../ui/action";
import { Bag } from "../../ui/Bag";
import { useBound } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { LinkLine, Page } from "../../ui/Page";
import { cameFrom, go, route } from "../../ui/route";
import { expectRules } from "../shell/contact";

/** Only the app's own start goes on to a bag in play. After that the door stays open. */
let starting = !route.peek().length;

export function FrontDoor() {
  const seated = seatInUse.value !== null;
  useLoaded(async () => {
    const resuming = starting && !seated;
    starting = false;
    if (isInPlay(await openLoneBag()) && resuming && !route.peek().length) go("/bag");
  }, []);
  const used = bagIn(loneView.value).deeds.length > 0 || isInPlay(loneView.value);
  return (
    <Page
      title={seated ? "Another game" : "Welcome"}
      back={seated ? cameFrom("/device") : undefined}
    >
      {!seated && (
        <div class="greeting">
          <Bag of={COLOURS.slice(0, 7).map((colour) => ({ colour, stones: 2 }))} />
          <p>
            Your bag of stones, character sheet and watch for <b>Nephilim Lives</b>, a game played
            in a park. It needs no signal, and runs three table games too.
          </p>
        </div>
      )}
      <JoinCard />
      <ul class="list ways">
        <LinkLine to="/join/new" icon="people" hint="Be its game master (GM)">
          Run a game
        </LinkLine>
        <LinkLine to={used ? "/bag" : "/bag/draw"} icon="bag" hint="Bag and timers, with no game">
          Try a practice draw
        </LinkLine>
      </ul>
      <ul class="list">
        <LinkLine to="/join/file" icon="sheet" hint="From another device, or a server">
          Open a game file
        </LinkLine>
        {!seated && hasServer() && (
          <LinkLine to="/owner" icon="key" hint="For the server's owner">
            Games on the server
          </LinkLine>
        )}
      </ul>
    </Page>
  );
}

function JoinCard() {
  const code = useBound("");
  const join = () => {
    const typed = invitationCode(readInvitation(code.value));
    expectRules(code.value);
    go(`${code.value.includes("#owner=") ? "owner" : "join"}=${typed}`);
  };
  return (
    <section class="card stack tight" aria-label="Join a game">
      <div class="row">
        <h2 class="grow">Join a game</h2>
        <a class="button" href="#/codes/scan" aria-label="Scan an invitation">
          <Icon name="scan" />
          Scan
        </a>
      </div>
      <Form submit="Join" does={join}>
        <TextField label="Invitation" placeholder="Its link, or its code" {...code} />
      </Form>
    </section>
  );
}
