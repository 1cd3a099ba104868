// The page's end of the worker that runs the Python engine.

import { gameTime, utcOffset } from "../device/clock";
import { installation } from "../device/installation";
import { Refusal } from "../device/refusal";
import { Objection } from "./objection";

interface Reply {
  result?: unknown;
  refusal?: string;
  objection?: boolean;
}

// A start that the browser blocks hangs without an error.
const PATIENCE = 90_000;

export class Python {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly failed = new Promise<never>((_, reject) => {
    this.worker.onerror = ({ message }) => reject(new Error(message ?? "it could not be loaded"));
  });
  broken = false;

  async call<T>(call: string, details: object): Promise<T> {
    const message = JSON.stringify({ call, now: gameTime(), utc_offset: utcOffset(), ...details });
    const reply = await this.send(message).catch((error: Error) => {
      console.error(error);
      this.broken = true;
      this.worker.terminate();
      const remedy = installation.peek().updateWaiting
        ? "Update the app first."
        : "The first start needs a signal. Try again.";
      throw new Refusal(
        `The rules could not be run on this device, so nothing was changed. ${remedy}`,
      );
    });
    if (reply.refusal) throw new (reply.objection ? Objection : Refusal)(reply.refusal);
    return reply.result as T;
  }

  private send(message: string): Promise<Reply> {
    let timer: ReturnType<typeof setTimeout>;
    const answered = new Promise<Reply>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      timer = setTimeout(() => reject(new Error("no answer")), PATIENCE);
      port1.onmessage = ({ data }) => (data.crash ? reject(new Error(data.crash)) : resolve(data));
      this.worker.postMessage(message, [port2]);
    });
    return Promise.race([answered, this.failed]).finally(() => clearTimeout(timer));
  }
}
