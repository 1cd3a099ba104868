import { type Board, type Lane, type Part, SEQUENCE } from "../../records/chase";
import { capital, counted, signed } from "../../ui/words";

export const ATTRIBUTES = [
  ["dex", "Dex"],
  ["body", "Body"],
  ["soul", "Soul"],
] as const;

export const SIDES = [
  ["prey", "Prey"],
  ["hunter", "Hunter"],
] as const;

export function number(value: number): string {
  return String(value).replace("-", "−");
}

/** Each part by name, unbroken across lines. */
export function named(parts: readonly Part[]): string {
  return parts
    .map(({ label, amount, counts }) =>
      `${label} ${counts ? signed(amount) : "(outranked)"}`.replaceAll(" ", "\u00a0"),
    )
    .join(" · ");
}

export function titleOf({ finish, step }: Board): string {
  return finish ? finish.title : `Exchange ${step} of ${SEQUENCE}`;
}

export function lengthOf({ done }: Board): string {
  return counted(done, "exchange");
}

export function standingOf({ standing, side }: Lane): string {
  return capital(standing === "running" ? side : standing);
}

export function running(board: Board, side?: Lane["side"]): Lane[] {
  return board.lanes.filter((one) => one.standing === "running" && one.side === (side ?? one.side));
}
