import { route } from "../../ui/route";
import type { SeatProps } from "../game";
import { AddressPage } from "./AddressPage";
import { CopyPage } from "./CopyPage";
import { DevicePage } from "./DevicePage";
import { ReadyPage } from "./ReadyPage";

export function DevicePages({ held }: SeatProps) {
  switch (route.value[1]) {
    case "ready":
      return <ReadyPage held={held} />;
    case "copy":
      return <CopyPage held={held} />;
    case "address":
      return <AddressPage />;
    default:
      return <DevicePage held={held} />;
  }
}
