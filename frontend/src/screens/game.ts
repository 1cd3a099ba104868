// What a game gives the shell.

import type { ComponentType } from "preact";
import type { HeldSeat } from "../device/database";
import type { Overlay } from "../link/exchange";

export interface SeatProps {
  held: HeldSeat;
}

export interface GameScreens {
  readonly title: string;
  readonly blurb: string;
  readonly Player: ComponentType<SeatProps>;
  readonly Gm: ComponentType<SeatProps>;
  /** Opened from the top bar, over any screen. */
  readonly Safety?: ComponentType<SeatProps>;
  readonly overlay: Overlay;
  /** Whether a player's phone needs Python too. A GM's device always does. */
  readonly playersRunEngine: boolean;
}
