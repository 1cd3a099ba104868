// What a game gives the shell.

import type { ComponentType } from "preact";
import type { HeldSeat } from "../device/schema";
import type { Overlay } from "../link/exchange";
import type { GameCodes } from "./codes/game";

export interface SeatProps {
  held: HeldSeat;
}

/** A game that ships: its name, and the command that sets it up. */
export interface Opening {
  readonly name: string;
  readonly command: () => Promise<object>;
}

/** The name of the draft that a `ReadyMade` keeps, which goes once the game is made. */
export const READY_MADE = "ready-made game";

export interface ReadyMadeProps {
  onChange: (opening: Opening | null) => void;
}

export interface GameScreens {
  readonly title: string;
  readonly blurb: string;
  readonly Player: ComponentType<SeatProps>;
  readonly Gm: ComponentType<SeatProps>;
  /** Offered when a game is made. */
  readonly ReadyMade?: ComponentType<ReadyMadeProps>;
  /** Opened from the top bar, over any screen. */
  readonly Safety?: ComponentType<SeatProps>;
  /** Any game gets check-ins and merges by code. This adds codes of its own. */
  readonly codes?: () => Promise<GameCodes>;
  readonly overlay: Overlay;
  /** Names the check of a device, if "Ready to play?" will not do. */
  readonly readyFor?: string;
  /** Whether a player's phone needs Python too. A GM's device always does. */
  readonly playersRunEngine: boolean;
}
