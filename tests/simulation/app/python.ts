// Stands in for frontend/src/engine/python.ts. The same calls reach the same engine, in CPython.

import { gameTime, utcOffset } from "../../../frontend/src/device/clock";
import { Refusal } from "../../../frontend/src/device/refusal";
import { ask } from "./pipe";

export class Python {
  readonly broken = false;

  async call<T>(call: string, details: object): Promise<T> {
    const message = JSON.stringify({ call, now: gameTime(), utc_offset: utcOffset(), ...details });
    const { refusal, result } = JSON.parse(ask(`engine ${call} ${message}`));
    if (refusal) throw new Refusal(refusal);
    return result;
  }
}
