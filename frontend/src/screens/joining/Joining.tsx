// The ways in: an invitation's link, its typed code, a game file, or a new game.

import { invitationCode, readInvitation } from "../../device/keys";
import { seatInUse } from "../../device/seats";
import { hasServer } from "../../link/http";
import { COLOURS } from "../../records/lives";
import { Form } from "../../ui/action";
import { Bag } from "../../ui/Bag";
import { useBound } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Card, LinkLine, Page } from "../../ui/Page";
import { fragment, go, route } from "../../ui/route";
import { Invited } from "./Invited";
import { NewGame } from "./NewGame";
import { OpenFile } from "./OpenFile";
import { Traps } from "./Traps";

export function Joining() {
  return (
    <Traps>
      <WayIn />
    </Traps>
  );
}

function WayIn() {
  if (fragment.value.startsWith("join=")) return <Invited invitation={fragment.value} />;
  if (route.value[1] === "file") return <OpenFile />;
  return route.value[1] === "new" ? <NewGame /> : <Welcome />;
}

function Welcome() {
  const code = useBound("");
  const join = () => {
    const typed = invitationCode(readInvitation(code.value));
    go(`${code.value.includes("#owner=") ? "owner" : "join"}=${typed}`);
  };
  const seated = seatInUse.value !== null;
  return (
    <Page title={seated ? "Another game" : "Welcome"} back={seated ? "/device" : undefined}>
      {!seated && (
        <>
          <Bag shares={COLOURS.slice(0, 7).map((colour) => ({ owner: "", colour, stones: 3 }))} />
          <p class="centred">
            Kastone is your bag of stones, your character sheet and your watch, and it works with no
            signal.
          </p>
        </>
      )}
      <Card title="Join a game">
        <Form submit="Join" does={join}>
          <TextField
            label="Invitation"
            hint="Paste the link from your GM, or type its code."
            {...code}
          />
        </Form>
      </Card>
      <ul class="list">
        <LinkLine to="/codes/scan" icon="scan" hint="From a GM's screen, or a printed card">
          Scan an invitation
        </LinkLine>
        <LinkLine to="/join/new" icon="plus" hint="Make a game and invite its players">
          Run a game
        </LinkLine>
        <LinkLine to="/join/file" icon="sheet" hint="One saved on another device, or by a server">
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
