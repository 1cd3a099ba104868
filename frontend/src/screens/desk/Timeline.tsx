import { engine } from "../../engine/engine";
import type { Desk, Entry } from "../../records/common";
import { Action } from "../../ui/action";
import { useBound } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { Empty, Page } from "../../ui/Page";
import { heldNow } from "./command";
import { type Rulings, TimelineLine } from "./TimelineLine";

const PAGE = 200;

export function Timeline(props: { desk: Desk; rulings?: Rulings; back?: string }) {
  const { desk, rulings, back } = props;
  const search = useBound("");
  const wanted = search.value.trim().toLowerCase();
  const mentions = ({ line, follows }: Entry) =>
    [line, ...follows].some(({ text }) => text.toLowerCase().includes(wanted));
  const entries = desk.timeline.filter(mentions);
  const showEarlier = () => {
    engine.entries = desk.timeline.length + PAGE;
    return engine.refresh(heldNow().holder);
  };
  return (
    <Page title="Timeline" back={back} wide>
      <TextField label="Find" type="search" placeholder="A name, an item, a spell" {...search} />
      {entries.length ? (
        <ol class="list" aria-label="Timeline">
          {entries.map(({ line, follows }) => (
            <li key={line.id}>
              <TimelineLine line={line} rulings={rulings} />
              {follows.length > 0 && (
                <ol class="follows">
                  {follows.map((one) => (
                    <li key={one.id}>
                      <TimelineLine line={one} rulings={rulings} />
                    </li>
                  ))}
                </ol>
              )}
            </li>
          ))}
        </ol>
      ) : (
        <Empty>Nothing here mentions that. Try fewer letters.</Empty>
      )}
      {desk.earlier > 0 && <Action does={showEarlier}>Show earlier ({desk.earlier} more)</Action>}
    </Page>
  );
}
