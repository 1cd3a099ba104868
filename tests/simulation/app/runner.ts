// Takes one order at a time from tests/simulation/node.py, and reports when all has come to rest.

import { chance } from "../../pocket/chance";
import { Browser, pretend, type Response } from "./browser";
import { ask } from "./pipe";
import type * as App from "./taps";

interface Order {
  readonly device: number;
  readonly now: number;
  readonly verb: string;
  readonly details: never[];
}

interface Report {
  result?: unknown;
  refusal?: string;
  crash?: string;
}

interface Backup {
  readonly rows: App.Rows;
  readonly preferences: [string, string][];
}

class Device {
  readonly browser = new Browser();
  app: typeof App;

  constructor(private readonly openApp: () => typeof App) {
    this.browser.enter();
    this.app = openApp();
  }

  reopen(): Promise<void> {
    this.browser.reload();
    this.app = this.openApp();
    return this.app.start();
  }

  respond(request: number, response: Response): void {
    this.browser.respond(request, response);
  }

  async backUp(): Promise<Backup> {
    return { rows: await this.app.allRows(), preferences: [...this.browser.preferences] };
  }

  async restore({ rows, preferences }: Backup): Promise<void> {
    for (const [name, value] of preferences) this.browser.preferences.set(name, value);
    await this.app.putRows(rows);
    await this.reopen();
  }
}

export function serve(openApp: () => typeof App): void {
  const devices = new Map<number, Device>();
  let device: Device | undefined;
  let report: Report = {};

  function begin(seed: number, tuning: object): void {
    const below = chance(seed);
    const getRandomValues = (bytes: Uint8Array) => bytes.set(bytes.map(() => below(256))) ?? bytes;
    Object.assign(crypto, { getRandomValues });
    Object.assign(globalThis, { tuning });
    devices.clear();
    device = undefined;
  }

  async function obey({ device: number, now, verb, details }: Order): Promise<unknown> {
    if (verb === "begin") return Reflect.apply(begin, null, details);
    Date.now = () => now;
    device = devices.get(number) ?? new Device(openApp);
    devices.set(number, device);
    device.browser.enter();
    const doer = verb in device ? device : device.app;
    return Reflect.apply(Reflect.get(doer, verb), doer, details);
  }

  function fail(error: unknown): void {
    if (device && error instanceof device.app.Refusal) report.refusal = error.message;
    else report.crash ??= error instanceof Error ? error.stack : String(error);
  }

  pretend();
  // The app logs what it did not expect, and then carries on.
  console.error = (error) => (device && error instanceof device.app.Refusal) || fail(error);
  process.on("unhandledRejection", fail);
  // Node has run out of work: the device has finished, or is waiting for the network.
  process.on("beforeExit", () => {
    const requests = device?.browser.sent.splice(0) ?? [];
    const order = JSON.parse(ask(`report ${JSON.stringify({ ...report, requests })}`));
    report = {};
    setImmediate(() => obey(order).then((result) => Object.assign(report, { result }), fail));
  });
}
