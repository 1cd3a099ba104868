// From a player's command to its events.
// Mirrors `decide_alone` in webapp/engine/games/lives/ruleset.py, which is the reference.

import { Refusal } from "../device/refusal";
import type { Void } from "../records/common";
import type { PlayerCommand, PlayerView } from "../records/lives";
import { chooseWinner, drawStone, noteLoss, settle } from "./challenges";
import { checkCommand, checkRemark } from "./checks";
import { needGm, noteTime } from "./gamemaster";
import { mend, pause, release, resume } from "./harm";
import { moveItem, receiveItems, takeItem } from "./items";
import type { Turn } from "./turn";

export type PocketCommand = PlayerCommand | Void;

/** `clues` is needed for the commands on clues, which a start should not wait to load. */
export function decide(
  view: PlayerView,
  command: PocketCommand,
  turn: Turn,
  clues: typeof import("./mystery") | null,
): void {
  if (command.type === "void") {
    voidOwn(view, command, turn);
    return;
  }
  checkCommand(command);
  const persona = view.characters.find(({ id }) => id === (command.character ?? id));
  if (!persona) throw new Refusal("This seat has no such character.");
  const { settings } = view;

  switch (command.type) {
    case "challenge":
      turn.write("challenge.drawn", drawStone(persona, settings, command, turn));
      break;
    case "choose_winner":
      chooseWinner(persona, command, turn);
      break;
    case "settle":
      settle(persona, settings, command, turn);
      break;
    case "note_loss":
      noteLoss(persona, settings, command, turn);
      break;
    case "move_item":
      moveItem(persona, { to: "", ...command }, turn);
      break;
    case "take_item":
      takeItem(persona, { source: "", ...command }, turn);
      break;
    case "receive_items":
      receiveItems(persona, command, turn);
      break;
    case "release":
      release(persona, command.by ?? "", turn);
      break;
    case "pause":
      pause(persona, turn);
      break;
    case "resume":
      resume(persona, turn);
      break;
    case "mend_timers":
      mend(persona, command.was, turn);
      break;
    case "need_gm":
      needGm(persona, command, turn);
      break;
    case "note_time":
      noteTime(persona, settings, command, turn);
      break;
    case "share_note":
      turn.write("note.shared", { character: persona.id, text: command.text });
      break;
    case "open_clue":
    case "try_skill":
      if (!clues) throw new Error("The rules for clues were not loaded.");
      clues.decideClue(persona, command, turn);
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
