// The service worker. It answers from one release of the site, and from the network for what is not stored.

import type { Request as Asked, Whereabouts } from "./messages.ts";
import { rangeOf } from "./range.ts";
import * as release from "./release.ts";
import { addressOf, keyOf, scope, storedAs, sumOf } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;

const beingStored = new Set<string>();

/** An attachment is stored when it is opened. A player asks for a film by ranges, so that is fetched whole beside it. */
async function openAttachment(event: FetchEvent, path: string): Promise<Response> {
  const response = await fetch(event.request);
  if (!response.ok || beingStored.has(path)) return response;
  beingStored.add(path);
  const copy = response.status === 200 ? Promise.resolve(response.clone()) : fetch(addressOf(path));
  const storing = copy.then(async (whole) => whole.status === 200 && (await release.openCache()).put(keyOf(path), whole));
  event.waitUntil(storing.catch(() => undefined).finally(() => beingStored.delete(path))); // with no room, it is only not kept
  return response;
}

/** Where only a part of the site is stored, a page that cannot be fetched may well exist. */
async function errorPage(path: string): Promise<Response> {
  const page = await storedAs(keyOf("404.html", await sumOf("404.html")));
  if (!page) return Response.error();
  const headers = { "content-type": "text/html; charset=utf-8" };
  if (!release.isAttachment(path) && (await release.isWhole())) return new Response(page.body, { status: 404, headers });
  return new Response((await page.text()).replace("<html", "<html data-unstored"), { status: 503, headers });
}

async function fromCache(event: FetchEvent, path: string): Promise<Response> {
  const { request } = event;
  const sum = await sumOf(path);
  let stored = await storedAs(keyOf(path, sum));
  if (!stored && sum)
    stored = await release.storeFile(path, sum).then(
      () => storedAs(keyOf(path, sum)),
      () => undefined,
    );
  if (stored) return rangeOf(stored, request.headers.get("range"));
  if (await sumOf(`${path}/index.html`)) return Response.redirect(addressOf(`${path}/`) + new URL(request.url).search);
  const fetched = release.isAttachment(path) ? openAttachment(event, path) : fetch(request);
  return fetched.catch(() => (request.mode === "navigate" ? errorPage(path) : Response.error()));
}

async function update(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope.href)).length > 1) return false;
  await self.skipWaiting();
  return true;
}

/** Asks the server whether the site is still at this address. With no network, it is taken to be. */
async function whereabouts(): Promise<Whereabouts> {
  const own = new URL("sw.js", scope).href;
  const response = await fetch(own, { cache: "no-store", redirect: "manual" }).catch(() => undefined);
  if (response?.status === 404 || response?.status === 410) return { state: "removed" };
  if (response?.type !== "opaqueredirect") return { state: "here" };
  const followed = await fetch(own, { cache: "no-store" }).catch(() => undefined); // refused if the new host does not allow it
  return { state: "moved", ...(followed?.ok && { address: new URL(".", followed.url).href }) };
}

function changeStore(asked: Exclude<Asked, string>): Promise<void> {
  if (asked.ask === "store") return release.store(asked.frugal);
  return asked.ask === "keep" ? release.keep(asked.part) : release.drop(asked.part);
}

/** Changes to the store take turns, as two tabs can ask at once. */
let lastChange: Promise<unknown> = Promise.resolve();

function answer(asked: Asked): Promise<unknown> {
  if (asked === "update") return update();
  if (asked === "whereabouts") return whereabouts();
  const change = lastChange.then(() => changeStore(asked));
  lastChange = change.catch(() => undefined);
  return release.stockAfter(change, asked.page);
}

self.addEventListener("install", (event) => {
  if (release.isLive) void self.skipWaiting();
  event.waitUntil(release.install());
});

self.addEventListener("activate", (event) => event.waitUntil(Promise.all([release.dropOtherReleases(), self.clients.claim()])));

self.addEventListener("message", (event) => {
  event.waitUntil(
    answer(event.data)
      .catch(() => undefined)
      .then((reply) => event.ports[0]?.postMessage(reply)),
  );
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope.href) || new URL(request.url).pathname === "/_changes") return;
  const path = release.pathOf(request.url);
  event.respondWith(release.isLive ? fetch(request).catch(() => fromCache(event, path)) : fromCache(event, path));
});
