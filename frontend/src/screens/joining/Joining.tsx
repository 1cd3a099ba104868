// The ways in: an invitation, a new game, a game file, or the bag alone.

import { lazy } from "../../ui/lazy";
import { fragment, route } from "../../ui/route";
import { Invited } from "./Invited";
import { NewGame } from "./NewGame";
import { OpenFile } from "./OpenFile";
import { Traps } from "./Traps";

const FrontDoor = lazy(async () => (await import("./FrontDoor")).FrontDoor);
const LoneBag = lazy(async () => (await import("../lives/lone/LoneBag")).LoneBag);

export function Joining() {
  if (route.value[0] === "bag") return <LoneBag />;
  // Anyone may look around. The traps are met only on the way to a seat.
  const way = wayToSeat();
  return way ? <Traps>{way}</Traps> : <FrontDoor />;
}

function wayToSeat() {
  if (fragment.value.startsWith("join=")) return <Invited invitation={fragment.value} />;
  if (route.value[1] === "file") return <OpenFile />;
  return route.value[1] === "new" ? <NewGame /> : null;
}
