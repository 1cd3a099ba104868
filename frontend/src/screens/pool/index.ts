import { tableScreens } from "../table/screens";

export const POOL = tableScreens(
  "d6 pool",
  "A tabletop game of Talents and Skills: fistfuls of d6, where sixes add dice and ones cancel.",
  async () => (await import("./PoolDesk")).PoolDesk,
  async () => (await import("./PoolPhone")).PoolPhone,
);
