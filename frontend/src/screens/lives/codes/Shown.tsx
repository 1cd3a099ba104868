// The codes that a player shows to another.

import { useMemo, useState } from "preact/hooks";
import { gameTime } from "../../../device/clock";
import { Refusal } from "../../../device/refusal";
import { seatInUse } from "../../../device/seats";
import type { Plain } from "../../../link/codes/packing";
import { belongings } from "../../../pocket/belongings";
import { did } from "../../../pocket/persona";
import type { Belonging, Handed, Persona, Side } from "../../../records/lives";
import { Dialog } from "../../../ui/Dialog";
import { Empty, Page } from "../../../ui/Page";
import { colourNamed, describeColour } from "../../../ui/Stone";
import { capital, dotted } from "../../../ui/words";
import { type Scanned, Scanner } from "../../codes/Scanner";
import { ShowPlain } from "../../codes/ShowCode";
import { lastOutcome, type Playing } from "../player/moves";
import { challengerCode, type Receipt, readChallenger, receiptCode } from "./bodies";

export function MyStones({ persona: { sheet } }: Playing) {
  return (
    <Page title="My stones" back="/codes">
      <ShowPlain body={challengerCode(sheet)} label="Your stones" />
      <p class="figure centred">Ka {sheet.ka}</p>
      <p class="centred">{dotted(sheet.name, describeColour(colourNamed(sheet.colour)))}</p>
      <p class="quiet centred">Whoever holds the bag can scan this, or just type the number.</p>
    </Page>
  );
}

export function LastReceipt({ persona }: Pick<Playing, "persona">) {
  return (
    <Page title="Receipt" back="/">
      <ReceiptCode persona={persona} />
    </Page>
  );
}

export function ReceiptCode({ persona }: Pick<Playing, "persona">) {
  const receipt = useMemo(() => receiptOf(persona), [lastOutcome(persona)?.id]);
  if (!receipt)
    return <Empty>After a draw, its receipt will be here for the other side to scan.</Empty>;
  const { winner, loser, fates, other, loot } = receipt;
  return (
    <>
      <ShowPlain body={receiptCode(receipt)} label="The receipt" />
      <p class="centred">
        {dotted(
          `${winner || "The other side"} beat ${loser || "their opponent"}`,
          ...fates.map(capital),
          other,
          ...loot.map(({ name }) => name),
        )}
      </p>
    </>
  );
}

function receiptOf(persona: Persona): Receipt | null {
  const outcome = lastOutcome(persona);
  if (!outcome) return null;
  const { challenge, fates, other } = outcome.data;
  const lootings = did(persona, "item.moved").filter(({ because }) => because.includes(outcome.id));
  const loot = belongings(persona)
    .filter(({ latest }) => lootings.some(({ id }) => id === latest))
    .map(handed);
  const told = {
    challenge,
    fates,
    other,
    loot,
    fromLoser: true,
    loser: persona.sheet.name,
    secondsLeft: null,
  };
  if (outcome.type === "loss.noted") return { ...told, winner: outcome.data.winner };

  const drawn = did(persona, "challenge.drawn").find(({ id }) => id === challenge)?.data;
  const { winner, until } = outcome.data;
  const loser = winner === "attacker" ? "defender" : "attacker";
  return {
    ...told,
    fromLoser: drawn?.part === loser,
    winner: drawn?.[winner].name || (lootings[0]?.data.to ?? ""),
    loser: drawn?.[loser].name ?? "",
    secondsLeft: until === null ? null : Math.max(0, Math.ceil((until - gameTime()) / 1000)),
  };
}

export function handed({ latest, name, text }: Belonging): Handed {
  return { transfer: latest, name, text };
}

export function CodeDialog(props: {
  title: string;
  body: Plain;
  words: string;
  onClose: () => void;
}) {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <ShowPlain body={props.body} label={props.title} />
      <p>{props.words}</p>
    </Dialog>
  );
}

export function CodeButton(props: { label: string; title: string; body: Plain; words: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && <CodeDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Reads one side of a bag, over the half-built bag itself. */
export function ScanStones({
  onSide,
  onClose,
}: {
  onSide: (side: Side) => void;
  onClose: () => void;
}) {
  const onScan = (scanned: Scanned) => {
    if (scanned.mode !== "plain" || scanned.body[0] !== "stones") {
      throw new Refusal(
        "That is not a player's stones. Ask them to tap Codes, then “Show my stones”.",
      );
    }
    onSide(readChallenger(scanned.body.slice(1)));
    onClose();
  };
  return (
    <Dialog title="Scan their stones" close="Type it instead" onClose={onClose}>
      <Scanner game={seatInUse.value?.game.id ?? null} onScan={onScan} />
    </Dialog>
  );
}
