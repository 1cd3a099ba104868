import type { ChaseView } from "../../../records/chase";

/** How this table rolls, in a line or two. */
export function DiceNote({ view: { settings, dice }, link }: { view: ChaseView; link?: boolean }) {
  const rolling = {
    guess: `The rules name no dice, so ${dice} (four Fate dice) is only a guess.`,
    own: `This table rolls ${dice}.`,
    none: "This table rolls its own dice.",
  };
  return (
    <p class="quiet small">
      {rolling[settings.roller]} For real dice, type{" "}
      {settings.typed_with_pool
        ? "the total with Dex, skill and talent; the app takes off the penalties."
        : "what they show; the app adds the rest."}{" "}
      {link && <a href="#/game/rulings">Change the dice</a>}
    </p>
  );
}
