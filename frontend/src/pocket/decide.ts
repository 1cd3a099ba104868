// From a player's command to its events. Mirrors webapp/engine/games/lives/pocket.py, the reference.

import { Refusal } from "../device/refusal";
import type { Void } from "../records/common";
import type { Persona, PlayerCommand, PlayerView } from "../records/lives";
import { moveItem, receiveItems, takeItem } from "./belongings";
import { chooseWinner, drawStone, noteLoss, settle } from "./challenge";
import { checkMove, checkRemark } from "./checks";
import { endedEarly, MINUTE, pauseOf, running, timers } from "./timers";
import type { Turn } from "./turn";

export type PocketCommand = PlayerCommand | Void;

/** `clues` is needed for the moves on clues, which a start should not wait to load. */
export function decide(
  view: PlayerView,
  move: PocketCommand,
  turn: Turn,
  clues: typeof import("./clues") | null,
): void {
  if (move.type === "void") {
    voidOwn(view, move, turn);
    return;
  }
  checkMove(move);
  const persona = view.characters.find(({ id }) => id === (move.character ?? id));
  if (!persona) throw new Refusal("This seat has no such character.");
  const { settings } = view;
  const character = persona.id;

  switch (move.type) {
    case "challenge":
      turn.write("challenge.drawn", drawStone(persona, settings, move, turn));
      break;
    case "choose_winner":
      chooseWinner(persona, move, turn);
      break;
    case "settle":
      settle(persona, settings, move, turn);
      break;
    case "note_loss":
      noteLoss(persona, settings, move, turn);
      break;
    case "move_item":
      moveItem(persona, { to: "", ...move }, turn);
      break;
    case "take_item":
      takeItem(persona, { source: "", ...move }, turn);
      break;
    case "receive_items":
      receiveItems(persona, move, turn);
      break;
    case "release":
      release(persona, move.by ?? "", turn);
      break;
    case "pause":
      if (pauseOf(persona)) throw new Refusal("Play is already paused.");
      turn.write("play.paused", { character });
      break;
    case "resume":
      resume(persona, turn);
      break;
    case "mend_timers":
      mend(persona, move.was, turn);
      break;
    case "need_gm":
      if ((move.at ?? 0) > turn.now + MINUTE) {
        throw new Refusal("The time when you needed a GM is in the future.");
      }
      turn.write("gm.needed", { character, at: move.at ?? turn.now, why: move.why ?? "" });
      break;
    case "note_time": {
      const replaces = move.what === "magic" ? persona.next_magic : settings.ends_at;
      turn.write("time.noted", { character, what: move.what, at: move.at, replaces });
      break;
    }
    case "share_note":
      turn.write("note.shared", { character, text: move.text });
      break;
    case "open_clue":
    case "try_skill":
      if (!clues) throw new Error("The rules for clues were not loaded.");
      clues.decideClue(persona, move, turn);
  }
}

function voidOwn(view: PlayerView, { target, reason = "" }: Void, turn: Turn): void {
  checkRemark(reason);
  const deeds = view.characters.flatMap((persona) => persona.deeds);
  if (!deeds.some((done) => done.id === target && done.own && !done.void)) {
    throw new Refusal("Only something of your own that still stands can be undone.");
  }
  turn.write("event.voided", { target, reason });
}

function release(persona: Persona, by: string, turn: Turn): void {
  const bonds = running(persona, turn.now).filter(({ kind }) => kind === "bound");
  if (!bonds.length) throw new Refusal("Only bonds can be undone early, and you are not bound.");
  for (const { harm, latest } of bonds) {
    const retimed = { character: persona.id, harm, previous: latest, until: turn.now, by };
    turn.write("harm.retimed", { ...retimed, why: "released" }, harm);
  }
}

function resume(persona: Persona, turn: Turn): void {
  const pause = pauseOf(persona);
  if (!pause) throw new Refusal("Play is not paused.");
  const resumed = turn.write("play.resumed", { character: persona.id }, pause.id);
  for (const { harm, latest, since, until } of running(persona, turn.now)) {
    if (until === null) continue;
    const left = Math.max(0, until - Math.max(pause.since, since));
    const retimed = { character: persona.id, harm, previous: latest, until: turn.now + left };
    turn.write("harm.retimed", { ...retimed, why: "paused", by: "" }, harm, resumed);
  }
}

function mend(persona: Persona, was: number, turn: Turn): void {
  if (pauseOf(persona)) return;
  const ended = endedEarly(persona);
  for (const { harm, latest, until, own, ruled } of timers(persona)) {
    const ours = own && !ruled && !ended.has(latest);
    if (!ours || until === null || until <= Math.min(was, turn.now)) continue;
    const left = Math.max(0, until - was);
    const retimed = { character: persona.id, harm, previous: latest, until: turn.now + left };
    turn.write("harm.retimed", { ...retimed, why: "clock", by: "" }, harm);
  }
}
