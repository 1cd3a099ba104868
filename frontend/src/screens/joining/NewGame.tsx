import { checkInstallation } from "../../device/installation";
import { sitIn } from "../../device/seats";
import { engine } from "../../engine/engine";
import { Form } from "../../ui/action";
import { Choice } from "../../ui/choices";
import { useDraft } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import { GAMES } from "../registry";
import { sync } from "../shell/contact";

export function NewGame() {
  const [draft, field] = useDraft({ ruleset: "lives", name: "", gm: "" });
  const found = async () => {
    checkInstallation(true);
    await sitIn(await engine.found(draft.ruleset, draft.name, draft.gm));
    leaveFor("/");
    sync.now();
  };
  return (
    <Page title="Run a game" back="/join">
      <Form submit="Make the game" does={found} thumb>
        <Choice
          label="Rules"
          options={Object.entries(GAMES).map(([name, { title }]) => [name, title])}
          {...field("ruleset")}
        />
        <p class="quiet small">{GAMES[draft.ruleset]?.blurb}</p>
        <TextField label="Name of the game" {...field("name")} />
        <TextField label="Your name" {...field("gm")} />
      </Form>
    </Page>
  );
}
