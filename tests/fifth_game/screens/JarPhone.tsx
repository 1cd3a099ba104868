import type { Guess, JarView } from "../../records/jar";
import type { TableView } from "../../records/table";
import { Form } from "../../ui/action";
import { useBound } from "../../ui/draft";
import { BLANK, NumberField } from "../../ui/fields";
import { Page } from "../../ui/Page";
import type { SeatProps } from "../game";
import { Journal } from "../table/Journal";
import { move } from "../table/moves";
import { TablePhone } from "../table/TablePhone";

export function JarPhone({ held }: SeatProps) {
  return (
    <TablePhone<JarView>
      held={held}
      tabs={(play) =>
        play.shown.guessers.map(({ id }) => ({
          path: "jar",
          label: "Jar",
          icon: "bag",
          screen: <Guessing play={play} character={id} />,
        }))
      }
    />
  );
}

function Guessing({ play, character }: { play: TableView<JarView>; character: string }) {
  const stones = useBound(BLANK);
  const guess = () => move<Guess>({ type: "guess", character, stones: stones.value });
  return (
    <Page title="The jar">
      <Form submit="Guess" does={guess}>
        <NumberField label="Stones" {...stones} />
      </Form>
      <Journal entries={play.journal} />
    </Page>
  );
}
