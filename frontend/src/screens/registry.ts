// The games that this release can show, by their rulesets' names. The first is the usual one.

import { CHASE } from "./chase";
import type { GameScreens } from "./game";
import { LIVES } from "./lives";
import { POOL } from "./pool";
import { WARS } from "./wars";

export const GAMES: Record<string, GameScreens> = {
  lives: LIVES,
  pool: POOL,
  wars: WARS,
  chase: CHASE,
};
