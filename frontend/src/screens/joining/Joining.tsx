// The ways in: an invitation, a new game, a game file, or the bag alone.

import { fragment, route } from "../../ui/route";
import { games } from "../game";
import { FrontDoor } from "./FrontDoor";
import { Invited } from "./Invited";
import { NewGame } from "./NewGame";
import { OpenFile } from "./OpenFile";
import { Traps } from "./Traps";

export function Joining() {
  const Door = Object.values(games)[0]?.Door ?? FrontDoor;
  // Anyone may look around. The traps are met only on the way to a seat.
  const way = wayToSeat();
  return way ? <Traps>{way}</Traps> : <Door />;
}

function wayToSeat() {
  if (fragment.value.startsWith("join=")) return <Invited invitation={fragment.value} />;
  if (route.value[0] === "bag") return null;
  if (route.value[1] === "file") return <OpenFile />;
  return route.value[1] === "new" ? <NewGame /> : null;
}
