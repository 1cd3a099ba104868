// What every screen of the park game's desk is given, and how it sends a command.

import type { Desk } from "../../../records/common";
import type { GmCommand, GmView, Member } from "../../../records/lives";
import { run as runAny } from "../../desk/command";

export interface Running {
  play: GmView;
  desk: Desk;
}

export interface About extends Running {
  member: Member;
}

export const run = runAny<GmCommand>;

export function nameOf(play: GmView, character: string | null): string {
  return play.cast.find(({ id }) => id === character)?.sheet.name ?? "someone";
}
