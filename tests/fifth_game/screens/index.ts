import { tableScreens } from "../table/screens";

export const JAR = tableScreens(
  "The jar",
  "Guess how many stones it holds.",
  async () => (await import("./JarDesk")).JarDesk,
  async () => (await import("./JarPhone")).JarPhone,
);
