// Polls over a WebSocket, which spares each one its headers, and on which the server can say when
// to poll. See webapp/api/sockets.py.
// It is only ever a short cut: on any trouble it closes, and the poll goes by HTTP.

import { learnTime, MINUTE } from "../device/clock";
import { invitationKey } from "../device/keys";
import type { Reply } from "../records/common";
import { type Carrier, overHttp, serverAddress } from "./http";

const PATIENCE = 2_000;
const NUDGE = "news";

export class PollSocket {
  private socket: WebSocket | null = null;
  private route = ""; // The server and the key that it was opened for.
  /** When one was last opened, unless it went on to answer. A proxy may let none through. */
  private tried: number | null = null;

  constructor(private readonly timeToPoll: () => void) {}

  /** For one seat at a time. */
  carrier(secret: string): Carrier {
    const http = overHttp(secret);
    return async (offer) => {
      if (Object.keys(offer).length) return http(offer);
      if (this.route !== serverAddress() + secret) this.close();
      const reply = (await this.poll()) ?? (await http(offer));
      this.open(secret);
      return reply;
    };
  }

  close(): void {
    this.socket?.close();
    this.socket = null;
  }

  private open(secret: string): void {
    const resting = this.tried !== null && performance.now() - this.tried < MINUTE;
    if (this.socket || resting || document.hidden || !navigator.onLine) return;
    [this.route, this.tried] = [serverAddress() + secret, performance.now()];
    const address = `${serverAddress().replace(/^http/, "ws")}api/polls?nudges`;
    try {
      const socket = new WebSocket(address);
      socket.addEventListener("open", () => {
        socket.send(invitationKey(secret));
        this.timeToPoll(); // No nudge will come for what happened while it was opening.
      });
      socket.addEventListener("message", ({ data }) => data === NUDGE && this.timeToPoll());
      socket.addEventListener("close", () => this.socket === socket && this.close());
      this.socket = socket;
    } catch {
      // Some browsers refuse at once, and others by closing it.
    }
  }

  private async poll(): Promise<Reply | null> {
    const [socket, sent] = [this.socket, Date.now()];
    if (!socket || socket.readyState !== socket.OPEN) return null;
    const reply = await answerOn(socket).catch(() => null);
    if (typeof reply?.time !== "number") {
      this.close();
      return null;
    }
    this.tried = null;
    learnTime(reply.time, sent, Date.now());
    return reply;
  }
}

async function answerOn(socket: WebSocket): Promise<Reply | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const text = await new Promise<string>((resolve, reject) => {
    timer = setTimeout(reject, PATIENCE);
    socket.onclose = reject;
    socket.onmessage = ({ data }) => data === NUDGE || resolve(data);
    socket.send("{}");
  }).finally(() => clearTimeout(timer));
  return JSON.parse(text);
}
