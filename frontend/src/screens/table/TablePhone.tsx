// The frame of a table game on a player's phone.

import "../desk/desk.css";
import type { HeldSeat } from "../../device/schema";
import { engine } from "../../engine/engine";
import type { TableView } from "../../records/table";
import { Problem, useLoaded } from "../../ui/action";
import { route } from "../../ui/route";
import { Tabs } from "../../ui/Tabs";
import type { DeskTab } from "../desk/Desk";
import { NoCharacter } from "../shell/NoCharacter";
import { Felt } from "./Felt";

interface TablePhoneProps<Shown> {
  held: HeldSeat;
  /** None, while the seat has no character. */
  tabs: (play: TableView<Shown>) => readonly DeskTab[];
}

export function TablePhone<Shown>({ held, tabs }: TablePhoneProps<Shown>) {
  // The last view paints at once, and the engine starts meanwhile.
  const { problem } = useLoaded(() => engine.refresh(held.holder), []);
  const play = held.view?.play as TableView<Shown> | undefined;
  const all = play ? tabs(play) : [];
  const current = all.find(({ path }) => path === route.value[0]) ?? all[0];
  if (!play || !current) return <NoCharacter held={held} />;
  return (
    <>
      <Problem>{problem}</Problem>
      <Felt play={play} key={current.path}>
        {current.screen}
      </Felt>
      {all.length > 1 && <Tabs tabs={all} current={current.path} />}
    </>
  );
}
