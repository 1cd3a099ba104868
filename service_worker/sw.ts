// Keeps each release whole in a cache of its own, and serves the one that is pinned.
//
// A waiting worker would take over whenever the app is closed, which may be in mid-game. So every
// new worker takes over at once, but goes on serving the pinned release until someone taps Update.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release; // Written by the build.

interface Release {
  readonly name: string;
  readonly shell: readonly string[];
  /** Python and its runtime. Fetched only when asked for, so never by a player's phone. */
  readonly engine: readonly string[];
}

const PREFIX = `kastone ${self.registration.scope} `;
const NOTES = `${PREFIX}notes`;
/** A browser will not run these under another type, and many file hosts know neither. */
const TYPES: Record<string, string> = { mjs: "text/javascript", wasm: "application/wasm" };

let lastPinned: Release | undefined; // Saves a look in the cache before each request.

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(self.registration.scope.length);
  const ours = event.request.url.startsWith(self.registration.scope) && !path.startsWith("api/");
  if (ours && event.request.method === "GET") event.respondWith(serve(event.request));
});

self.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((status) => event.ports[0]?.postMessage(status)));
});

async function install(): Promise<void> {
  await fill(RELEASE, await recall<boolean>("wants-engine"));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const release = await pinned();
  await note("pinned", release);
  const kept = [NOTES, PREFIX + release.name, PREFIX + RELEASE.name];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !kept.includes(name)) await caches.delete(name);
  }
  await self.clients.claim();
}

async function serve(request: Request): Promise<Response> {
  // Asked to ignore the query, a cache would read through all its entries.
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const from = (cacheName?: string) =>
    caches.match(url, { ignoreVary: true, ...(cacheName && { cacheName }) });
  // Any other cache will do for a tab that was opened before an update and still needs its files.
  const cached = (await from(PREFIX + (await pinned()).name)) ?? (await from());
  return cached ?? typed(url, await fetch(request));
}

function typed(path: string, response: Response): Response {
  const type = TYPES[/\.(mjs|wasm)$/.exec(path)?.[1] ?? ""];
  if (!type || !response.ok || response.headers.get("Content-Type")?.startsWith(type)) {
    return response;
  }
  return new Response(response.body, { headers: { "Content-Type": type } });
}

async function answer(ask: { engine: boolean; update: boolean }) {
  if (ask.engine) await note("wants-engine", true);
  // Never to a release that would not start offline.
  if (ask.update && (await isWhole(RELEASE, await recall<boolean>("wants-engine")))) {
    await note("pinned", RELEASE);
    lastPinned = RELEASE;
  }
  const release = await pinned();
  const ready = await isWhole(release, ask.engine);
  return { ready, updateWaiting: release.name !== RELEASE.name };
}

function isWhole(release: Release, withEngine = false): Promise<boolean> {
  return fill(release, withEngine).then(
    () => true,
    () => false,
  );
}

async function fill(release: Release, withEngine = false): Promise<void> {
  const cache = await caches.open(PREFIX + release.name);
  const paths = withEngine ? [...release.shell, ...release.engine] : release.shell;
  await Promise.all(
    paths.map(async (path) => {
      if (await cache.match(path, { ignoreVary: true })) return;
      await cache.put(path, await copy(path, release));
    }),
  );
}

async function copy(path: string, release: Release): Promise<Response> {
  const namedByContent = /^(assets|engine)\//.test(path);
  const kept = namedByContent && (await caches.match(path, { ignoreVary: true }));
  // Asking only whether a file has changed trusts the host's dates, which an upload may have kept.
  const cache = namedByContent ? "no-cache" : "reload";
  const response = kept || (await fetch(path, { cache, redirect: "error" }));
  // A café's sign-in page, or a proxy's error page, must not be kept as the app.
  const isPage = response.headers.get("Content-Type")?.includes("html") ?? false;
  const ours = path === "./" ? starts(release, await response.clone().text()) : !isPage;
  if (!response.ok || !ours) throw new Error(`Could not fetch ${path}`);
  return typed(path, response);
}

/** A host in mid-upload, or its cache, may give another release's page, whose scripts we lack. */
function starts(release: Release, page: string): boolean {
  return page.match(/assets\/[\w.-]+/g)?.every((path) => release.shell.includes(path)) ?? false;
}

async function pinned(): Promise<Release> {
  const release = lastPinned ?? (await recall<Release>("pinned")) ?? RELEASE;
  lastPinned ??= release;
  return lastPinned;
}

// A worker is stopped when idle, so what must last is kept in a cache.
async function recall<T>(name: string): Promise<T | undefined> {
  return (await caches.match(name, { cacheName: NOTES }))?.json();
}

async function note(name: string, value: unknown): Promise<void> {
  await (await caches.open(NOTES)).put(name, new Response(JSON.stringify(value)));
}

export {};
