import type { Board, Lane, Part } from "../../records/chase";
import { capital, signed } from "../../ui/words";

export const ATTRIBUTES = [
  ["dex", "Dex"],
  ["body", "Body"],
  ["soul", "Soul"],
] as const;

export const SIDES = [
  ["prey", "Prey"],
  ["hunter", "Hunter"],
] as const;

/** Each part by name, with its amount kept on the same line. */
export function named(parts: readonly Part[]): string {
  return parts
    .map(
      ({ label, amount, counts }) => `${label}\u00a0${counts ? signed(amount) : "(not counted)"}`,
    )
    .join(" · ");
}

export function titleOf({ finish, done }: Board): string {
  return finish ? finish.title : `Exchange ${done + 1}`;
}

export function standingOf({ standing, side }: Lane): string {
  return capital(standing === "running" ? side : standing);
}

export function running(board: Board, side?: Lane["side"]): Lane[] {
  return board.lanes.filter((one) => one.standing === "running" && one.side === (side ?? one.side));
}
