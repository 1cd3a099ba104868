import { Facts, Fold } from "../../ui/Page";

const MEANINGS = [
  ["◆", "One of a turn’s three actions"],
  ["A dashed button", "The rules do not allow it now"],
  ["HP", "Hit points"],
  ["AC", "Armour class, which an attack must reach"],
  ["DC", "The number that a check must reach"],
  ["SI", "Spiritual Integrity. At 0, a crisis"],
  ["RP", "Righteousness Points, to spend on help"],
  ["CP", "Corruption Points, which bring Marks and judgment"],
  ["Net", "RP less CP: Blessed, Neutral or Corrupted"],
] as const;

export function Legend() {
  return (
    <Fold title="What the letters and marks mean">
      <Facts of={MEANINGS} />
    </Fold>
  );
}
