import { route } from "../../ui/route";
import type { SeatProps } from "../game";
import { AddressPage } from "./AddressPage";
import { CopyPage } from "./CopyPage";
import { DevicePage } from "./DevicePage";

export function DevicePages({ held }: SeatProps) {
  switch (route.value[1]) {
    case "copy":
      return <CopyPage held={held} />;
    case "address":
      return <AddressPage />;
    default:
      return <DevicePage held={held} />;
  }
}
