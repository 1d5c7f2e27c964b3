// The service worker. It serves one release of the site, whole, from its cache.

declare const self: ServiceWorkerGlobalScope;

/** The generator writes this above the script: each file's path, with its SHA-256. */
declare const RELEASE: { live: boolean; files: Record<string, string>; later: Record<string, string> };

const scope = new URL(self.registration.scope);
const hashes = new Map(Object.entries({ ...RELEASE.files, ...RELEASE.later }));

// Releases share a cache, keyed by content, so an update fetches only what changed and resumes where it was cut.
const openCache = (): Promise<Cache> => caches.open(`scenarium:${scope.pathname}`);
const addressOf = (path: string): string => new URL(path.replace(/(^|\/)index\.html$/, "$1"), scope).href;
const keyOf = (path: string): string => `${addressOf(path)}?${encodeURIComponent(hashes.get(path) ?? "")}`;

/** The integrity check refuses a file of any other release. */
async function storeFile(cache: Cache, path: string): Promise<void> {
  const response = await fetch(addressOf(path), {
    integrity: `sha256-${hashes.get(path)}`,
    cache: path.startsWith("assets/") ? "default" : "no-cache",
  });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  await cache.put(keyOf(path), new Response(response.body, response)); // a page cannot be answered with a redirected response
}

async function storeAll(paths: string[]): Promise<void> {
  const cache = await openCache();
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const missing = paths.filter((path) => !stored.has(keyOf(path)));
  const fetchers = Array.from({ length: 6 }, async () => {
    for (let path = missing.pop(); path; path = missing.pop()) await storeFile(cache, path);
  });
  await Promise.all(fetchers);
}

async function dropOtherReleases(): Promise<void> {
  const cache = await openCache();
  const wanted = new Set([...hashes.keys()].map(keyOf));
  await Promise.all((await cache.keys()).map((request) => wanted.has(request.url) || cache.delete(request)));
}

async function fromCache(request: Request, path: string): Promise<Response> {
  const cache = await openCache();
  if (hashes.has(path)) {
    const stored = await cache.match(keyOf(path), { ignoreVary: true });
    if (stored) return stored;
    await storeFile(cache, path).catch(() => undefined);
    return (await cache.match(keyOf(path), { ignoreVary: true })) ?? fetch(request);
  }
  if (hashes.has(`${path}/index.html`)) return Response.redirect(addressOf(`${path}/`) + new URL(request.url).search);
  // It may be a page of another site below this one's path.
  return fetch(request).catch(async () => {
    const page = request.mode === "navigate" && (await cache.match(keyOf("404.html"), { ignoreVary: true }));
    return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
  });
}

async function update(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope.href)).length > 1) return false;
  await self.skipWaiting();
  return true;
}

/** Asks the server whether the site is still at this address. With no network, it is taken to be. */
async function whereabouts(): Promise<{ state: "here" | "moved" | "removed"; address?: string }> {
  const own = new URL("sw.js", scope).href;
  const response = await fetch(own, { cache: "no-store", redirect: "manual" }).catch(() => undefined);
  if (response?.status === 404 || response?.status === 410) return { state: "removed" };
  if (response?.type !== "opaqueredirect") return { state: "here" };
  const followed = await fetch(own, { cache: "no-store" }).catch(() => undefined); // refused if the new host does not allow it
  return { state: "moved", ...(followed?.ok && { address: new URL(".", followed.url).href }) };
}

function answer(request: unknown): Promise<unknown> {
  if (request === "update") return update();
  if (request === "whereabouts") return whereabouts();
  return storeAll(request === "playground" ? [...hashes.keys()] : Object.keys(RELEASE.files)).then(() => true);
}

self.addEventListener("install", (event) => {
  if (RELEASE.live) void self.skipWaiting();
  event.waitUntil(storeAll(Object.keys(RELEASE.files)));
});

self.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOtherReleases(), self.clients.claim()])));

self.addEventListener("message", (event) => {
  event.waitUntil(
    answer(event.data)
      .catch(() => false)
      .then((reply) => event.ports[0]?.postMessage(reply)),
  );
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(scope.href) || url.pathname === "/_changes") return;
  const path = decodeURI(url.pathname.slice(scope.pathname.length)).replace(/(^|\/)$/, "$1index.html");
  event.respondWith(RELEASE.live ? fetch(request).catch(() => fromCache(request, path)) : fromCache(request, path));
});

export {};
