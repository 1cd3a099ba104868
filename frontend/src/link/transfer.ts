// A seat out of this device as a game file, and a game file into it. Neither needs the network.

import { token } from "../device/chance";
import { gameTime } from "../device/clock";
import { type Event, isSignedBy, read } from "../device/event";
import { keyId } from "../device/keys";
import { notesOf } from "../device/notes";
import { eventsOf, keep, parcelsOf } from "../device/outbox";
import { Refusal } from "../device/refusal";
import type { HeldSeat } from "../device/schema";
import { type Change, exclusively, heldSeat, heldSeats, hold, holderOf } from "../device/seats";
import type { Answer, Cover, Seat, View } from "../records/common";
import type { Overlay } from "./exchange";
import { type GameFile, writeFile } from "./game-file";
import { usable } from "./ledger";

export interface Grant {
  readonly seat: Seat;
  readonly secret: string;
}

/** A seat that a file can go into. `held` says that this device has it already. */
export interface Destination extends Grant {
  readonly held: boolean;
}

export function exportSeat(holder: string): Promise<string> {
  return exclusively(holder, async () => {
    const { game, seat, secret, order, view } = await heldSeat(holder);
    const notes = (await notesOf(holder)).map(({ id, time, text }) => ({ id, time, text }));
    // A GM's view is worked out again from the events. A player has nothing to work it out from.
    const shown = seat.role === "player" && view ? { ...view } : null;
    const device = { seat, secret, order, view: shown, notes, parcels: await parcelsOf(holder) };
    const lines = usable(await eventsOf(holder)).map(({ line }) => line);
    return writeFile({ game, time: gameTime(), device }, lines);
  });
}

/** A GM's seat on this device takes any file of its game. The file's own seat can be taken up. */
export async function destinationsOf({ cover, events }: GameFile): Promise<Destination[]> {
  const here = (await heldSeats()).filter(({ game }) => game.id === cover.game.id);
  const desks = here.filter(({ seat, revoked }) => seat.role === "gm" && !revoked);
  const brought = cover.device ? [cover.device] : desks.length ? [] : gmsIn(events);
  const found = new Map<string, Destination>();
  for (const { seat, secret } of [...desks, ...brought]) {
    // An old file may hold a key that has since been renewed.
    const held = here.find((one) => one.seat.id === seat.id && !one.revoked);
    found.set(seat.id, { seat, secret: held?.secret ?? secret, held: Boolean(held) });
  }
  return [...found.values()];
}

/** A GM's engine's answers for those of these lines that it would not take in a sync. */
export type Vet = (holder: string, lines: readonly string[]) => Promise<readonly Answer[]>;

/** Stores the file in one transaction, and keeps what was here. */
export async function importFile(file: GameFile, into: Destination, overlay: Overlay, vet: Vet) {
  const holder = holderOf(file.cover.game, into.seat);
  const stored = (await eventsOf(holder)).map(({ line }) => read(line));
  const known = new Set(stored.map(({ id }) => id));
  const unknown = file.events.filter(({ id }) => !known.has(id));
  checkSignatures(file.cover, unknown, into, stored);

  // A player may do no more by file than by syncing. Only a GM's file has the game's first event.
  const first = stored.find(({ type }) => type === "game.created");
  const fromPlayer = first && !file.events.some(({ id }) => id === first.id);
  const lines = unknown.map(({ line }) => line);
  const leftOut = fromPlayer ? await vet(holder, lines) : [];
  const barred = new Set(leftOut.map(({ id }) => id));
  const fresh = unknown.filter(({ id }) => !barred.has(id));
  await exclusively(holder, async () => {
    const before = (await heldSeats()).find((held) => held.holder === holder);
    const view = await viewAfter(file.cover, before, fresh, overlay);
    const store = storing(file.cover, fresh, view);
    await hold(before?.game ?? file.cover.game, into.seat, into.secret, token(8), store);
  });
  return { holder, leftOut };
}

async function viewAfter(
  { device }: Cover,
  before: HeldSeat | undefined,
  fresh: readonly Event[],
  overlay: Overlay,
): Promise<View | null> {
  if (!before?.view) return (device?.view as View | null | undefined) ?? null;
  return before.seat.role === "player" ? overlay(before.view, fresh) : before.view;
}

function storing({ device }: Cover, events: readonly Event[], view: View | null): Change {
  return async (held, transaction) => {
    const { holder } = held;
    const own = device?.seat.id === held.seat.id;
    for (const note of own ? device.notes : []) {
      await transaction.objectStore("notes").put({ ...note, holder });
    }
    for (const parcel of device?.parcels ?? []) {
      await transaction.objectStore("parcels").put({ ...parcel, holder });
    }
    const { count, order } = await keep(transaction, held, events, "unsent");
    return { count, order: Math.max(order, own ? device.order : 0), view };
  };
}

function checkSignatures(cover: Cover, fresh: readonly Event[], into: Grant, stored: Event[]) {
  const grants = [...grantsIn([...stored, ...fresh]), into];
  const keyring = new Map(grants.map((grant) => [keyId(grant.secret), grant]));
  for (const { game, seat, key, line } of fresh) {
    const grant = keyring.get(key);
    // A player's file may hold events under an earlier key, which only a GM or the server has.
    if (!grant && into.seat.role === "player" && seat === into.seat.id) continue;
    if (!grant) {
      throw new Refusal("The file has events from a seat not known here. Sync, then try again.");
    }
    if (game !== cover.game.id || seat !== grant.seat.id || !isSignedBy(line, grant.secret)) {
      throw new Refusal("An event in the file is not signed by its seat, so nothing was added.");
    }
  }
}

function grantsIn(events: readonly Event[]): Grant[] {
  return events.flatMap(({ type, seat, data }) => {
    const secret = String(data.secret);
    const granted =
      (type === "game.created" && { id: seat, name: data.gm, role: "gm" }) ||
      (type === "seat.invited" && { id: data.seat, name: data.name, role: data.role });
    return granted && /^[0-9a-f]{32}$/.test(secret) ? [{ seat: granted as Seat, secret }] : [];
  });
}

/** Only to offer a choice. Whether a key counts is for the engine to say. */
function gmsIn(events: readonly Event[]): Grant[] {
  const revoked = new Set(events.filter((e) => e.type === "key.revoked").map((e) => e.data.key));
  return grantsIn(events).filter(
    (one) => one.seat.role === "gm" && !revoked.has(keyId(one.secret)),
  );
}
