// The screens that can wait until after the start.

import type { ComponentType } from "preact";
import { route } from "../../../ui/route";
import { LastReceipt, MyStones } from "../codes/Shown";
import { Rules } from "../Rules";
import { Items } from "./Items";
import { Journal } from "./Journal";
import { Lost, More, NeedGm, TypedTimes } from "./More";
import type { Playing } from "./moves";
import { Notes } from "./Notes";
import { SheetPage } from "./SheetPage";

const SCREENS: Record<string, ComponentType<Playing>> = {
  sheet: SheetPage,
  items: Items,
  notes: Notes,
  "more/lost": Lost,
  "more/gm": NeedGm,
  "more/times": TypedTimes,
  "more/journal": Journal,
  "more/stones": MyStones,
  "more/receipt": LastReceipt,
  "more/rules": ({ settings }) => <Rules settings={settings} back="/more" />,
};

export function Elsewhere(playing: Playing) {
  const Screen = SCREENS[route.value.join("/")] ?? More;
  return <Screen {...playing} />;
}
