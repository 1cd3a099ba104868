// Mirrors webapp/engine/games/lives/bag.py.

import { Refusal } from "../device/refusal";
import {
  type Ally,
  MOST_STONES,
  type Settings,
  type Side,
  STONES_PER_SKILL,
  type Stones,
} from "../records/lives";
import { grouped } from "./checks";

export type Principal = "attacker" | "defender";
export const [ATTACKER, DEFENDER, FIRST_ALLY] = [0, 1, 2];

export function rivalOf(principal: Principal): Principal {
  return principal === "attacker" ? "defender" : "attacker";
}

export function fillBag(
  attacker: Side,
  defender: Side,
  allies: readonly Ally[],
  settings: Settings,
): Stones {
  const left = (side: Side, rival: Side, rivalIs: Principal) => {
    const helpers = settings.ally_skills_count ? allies.filter((a) => a.promise === rivalIs) : [];
    const skills = rival.skills + sum(helpers.map((ally) => ally.skills));
    return Math.max(side.ka - STONES_PER_SKILL * skills, Math.min(side.ka, settings.fewest_stones));
  };
  const round = settings.allies_round_up ? Math.ceil : Math.floor;
  const stones = {
    attacker: left(attacker, defender, "defender"),
    defender: left(defender, attacker, "attacker"),
    allies: allies.map((ally) => Math.max(1, round(ally.ka / 2))),
  };
  const total = sum(countsOf(stones));
  if (total === 0) throw new Refusal("The bag is empty: skills have removed every stone.");
  if (total > MOST_STONES) {
    throw new Refusal(`A bag can hold at most ${grouped(MOST_STONES)} stones.`);
  }
  return stones;
}

export function countsOf(stones: Stones): number[] {
  return [stones.attacker, stones.defender, ...stones.allies];
}

/** Whose stone comes out, as a place in `counts`. Every stone is equally likely. */
export function draw(counts: readonly number[], below: (limit: number) => number): number {
  let pick = below(sum(counts));
  return counts.findIndex((count) => {
    pick -= count;
    return pick < 0;
  });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
