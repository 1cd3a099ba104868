// Switching this device to an NPC's face, and the lock that the desk waits behind.

import { Action } from "../../../ui/action";
import { Card, Page } from "../../../ui/Page";
import { type FaceLock, prepareFace, wearFace } from "../../codes/face";
import { heldNow } from "../../desk/command";
import { Unlock, useHandOver } from "../../desk/Lock";

export function PlayAs({ name, invitation }: { name: string; invitation: string }) {
  const { handOver, asking } = useHandOver();
  const play = async () => {
    const lock = await prepareFace(heldNow(), invitation);
    await handOver(lock, () => wearFace(lock));
  };
  return (
    <Card title="Play this part yourself">
      <p>
        This device will look like any player's. To come back, tap <b>Codes</b>, then <b>Scan</b>,
        and type your PIN as the code.
      </p>
      <Action does={play}>Play as {name}</Action>
      {asking}
    </Card>
  );
}

export function BehindFace({ lock }: { lock: FaceLock }) {
  return (
    <Page title="Locked">
      <div class="thumb">
        <Action does={() => wearFace(lock)}>Back to the game</Action>
        <Unlock label="Enter the PIN" />
      </div>
    </Page>
  );
}
