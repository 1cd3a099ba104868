import type { GmCommand, JarView } from "../../records/jar";
import { Action, Form } from "../../ui/action";
import { useBound } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Facts, Page } from "../../ui/Page";
import type { SeatProps } from "../game";
import { move } from "../table/moves";
import { TableDesk } from "../table/TableDesk";

export function JarDesk({ held }: SeatProps) {
  return (
    <TableDesk<JarView>
      held={held}
      tabs={({ shown }) => [{ path: "jar", label: "Jar", icon: "bag", screen: <Jar {...shown} /> }]}
      cast={({ shown }) => <Cast {...shown} />}
      rulings={() => (
        <Page title="House rulings" back="/game">
          <p>A tie is a win for both.</p>
        </Page>
      )}
      onlookers={({ closed }) => <p>{closed ? "Make your guesses." : "The jar is open."}</p>}
    />
  );
}

function Jar({ closed, guessers }: JarView) {
  return (
    <Page title="The jar">
      <Facts of={guessers.map(({ name, guess }) => [name, guess ?? "No guess yet"])} />
      <Action look="primary" does={() => move<GmCommand>({ type: closed ? "open" : "fill" })}>
        {closed ? "Open it" : "Fill it"}
      </Action>
    </Page>
  );
}

function Cast({ guessers }: JarView) {
  const name = useBound("");
  const add = () => move<GmCommand>({ type: "add_guesser", name: name.value });
  return (
    <Page title="Cast">
      <p>{guessers.map((one) => one.name).join(", ") || "Add the first guesser."}</p>
      <Form submit="Add" does={add}>
        <TextField label="Name" {...name} />
      </Form>
    </Page>
  );
}
