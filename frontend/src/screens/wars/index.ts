import { tableScreens } from "../table/screens";

export const WARS = tableScreens(
  "Nephilim Wars",
  "d20 combat at a table, with a soul to win or lose",
  async () => (await import("./WarsDesk")).WarsDesk,
  async () => (await import("./WarsPhone")).WarsPhone,
);
