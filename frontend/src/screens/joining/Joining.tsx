// The ways in: an invitation's link, its typed code, or a new game.

import { readInvitation } from "../../device/keys";
import { seatInUse } from "../../device/seats";
import { COLOURS } from "../../records/lives";
import { Form, Problem } from "../../ui/action";
import { Bag } from "../../ui/Bag";
import { useBound } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Card, LinkLine, Page } from "../../ui/Page";
import { fragment, go, route } from "../../ui/route";
import { Invited } from "./Invited";
import { NewGame } from "./NewGame";

export function Joining() {
  if (!isSecureContext) return <Insecure />;
  if (fragment.value.startsWith("join=")) return <Invited invitation={fragment.value} />;
  return route.value[1] === "new" ? <NewGame /> : <Welcome />;
}

function Welcome() {
  const code = useBound("");
  const join = () => {
    readInvitation(code.value);
    go(`join=${code.value.slice(code.value.lastIndexOf("=") + 1).replace(/\s/g, "")}`);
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
        <LinkLine to="/join/new" icon="plus" hint="Make a game and invite its players">
          Run a game
        </LinkLine>
      </ul>
    </Page>
  );
}

function Insecure() {
  return (
    <Page title="This address will not do">
      <Problem>
        A browser lets an app work offline only from an address that starts with https. Ask your GM
        for that address.
      </Problem>
    </Page>
  );
}
