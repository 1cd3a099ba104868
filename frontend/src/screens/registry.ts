// The games that this release can show, by their rulesets' names.

import type { GameScreens } from "./game";
import { LIVES } from "./lives";

export const GAMES: Record<string, GameScreens> = {
  lives: LIVES,
};
