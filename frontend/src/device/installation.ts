// Whether the app will start with no network, and whether an update is waiting for a tap.

import { signal } from "@preact/signals";
import { recall, remember } from "./preferences";
import { Refusal } from "./refusal";

interface Status {
  readonly ready: boolean;
  readonly updateWaiting: boolean;
}

/** `engine` says whether `ready` covers the Python engine too. */
export const installation = signal({ ready: false, engine: false, updateWaiting: false });
export const storageIsPersistent = signal<boolean | null>(null);

const ENGINE_KEPT = "engine-kept";

let wantsEngine = false;
let checking: Promise<void> = Promise.resolve();

export function install(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => checkInstallation());
  lookForUpdate();
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("online", () => document.hidden || lookForUpdate());
  navigator.storage?.persist?.().then((granted) => {
    storageIsPersistent.value = granted;
  }, console.error);
}

/** Resolves to whether the app's address answered, once any new release has been fetched. */
export function lookForUpdate(): Promise<boolean> {
  checkInstallation();
  // With no network this fails, which is the usual state of things in a park.
  return fetchUpdate().then(
    () => true,
    () => false,
  );
}

async function fetchUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The new release could not be fetched.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Looks in the cache for every file, and fetches any that is missing. */
export function checkInstallation(withEngine = wantsEngine): Promise<void> {
  wantsEngine = withEngine;
  checking = checking.then(async () => {
    const engine = wantsEngine;
    installation.value = { ...(await ask({ engine, update: false })), engine };
    if (engine) remember(ENGINE_KEPT, installation.value.ready);
  });
  return checking;
}

/**
 * Resolves once the engine may start. The first time, that is when the service worker has its files:
 * a second download could be cut off after "Ready offline", and would have a file host's wrong types.
 */
export async function wantEngine(): Promise<void> {
  if (recall(ENGINE_KEPT, false)) return;
  if (navigator.serviceWorker?.controller || (await lookForUpdate())) await checkInstallation(true);
}

export async function applyUpdate(): Promise<void> {
  if ((await ask({ engine: wantsEngine, update: true })).updateWaiting) {
    throw new Refusal(
      "Part of the update has yet to be fetched. Try again where there is a signal.",
    );
  }
  location.reload();
}

async function ask(question: { engine: boolean; update: boolean }): Promise<Status> {
  const worker = (await navigator.serviceWorker?.ready)?.active;
  if (!worker) return { ready: false, updateWaiting: false };
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [channel.port2]);
    // A worker that is replaced in mid-answer never replies. Its successor is asked afresh.
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant") resolve({ ...installation.peek() });
    });
  });
}
