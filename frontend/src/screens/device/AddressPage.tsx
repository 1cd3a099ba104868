import { moveTo } from "../../link/home";
import { hasServer, serverAddress } from "../../link/http";
import { Form } from "../../ui/action";
import { useDraft } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Card, Page } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import { sync } from "../shell/contact";

export function AddressPage() {
  const edit = useDraft("address", { address: "" });
  const { draft, field } = edit;
  const move = async () => {
    await moveTo(draft.address);
    await sync.now();
    leaveFor("/device");
  };
  return (
    <Page title="A new address" back="/device">
      {hasServer() ? (
        <p class="prose">
          This device syncs with <b>{serverAddress()}</b>. Give it the new address, and it will
          carry on there with nothing lost.
        </p>
      ) : (
        <p class="prose">
          This device syncs with no server. If your group has set one up, give its address.
        </p>
      )}
      <Card>
        <Form draft={edit} submit="Use this address" does={move}>
          <TextField
            label="New address"
            hint="Take it only from your GM: your invitation will be sent there."
            {...field("address")}
          />
        </Form>
      </Card>
      <p class="quiet small">
        Updates still come only from where this app was installed. After the game, save it as a
        file, install the app from the new address, and open the file there.
      </p>
    </Page>
  );
}
