import { Empty, Page } from "../../ui/Page";
import type { SeatProps } from "../game";

export function NoCharacter({ held }: SeatProps) {
  return (
    <Page title={held.seat.name}>
      <Empty>You have a seat in {held.game.name}, but no character. Ask your GM for one.</Empty>
    </Page>
  );
}
