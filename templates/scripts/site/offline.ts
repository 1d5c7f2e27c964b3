import { base } from "../lib/addresses.ts";
import { one } from "../lib/dom.ts";
import { toast } from "../lib/notices.ts";
import { t } from "../lib/words.ts";
import { ask, type Request, settled } from "./worker-calls.ts";

function watchUpdates(registration: ServiceWorkerRegistration): void {
  const watch = async (): Promise<void> => {
    const worker = registration.installing ?? registration.waiting;
    if (worker && (await settled(worker, "installed"))) (await import("./releases.ts")).offerUpdate(worker);
  };
  registration.addEventListener("updatefound", watch);
  void watch();
}

async function store(request: Request): Promise<boolean> {
  // With no network, registering can fail while the stored site is whole.
  const known = await navigator.serviceWorker.getRegistration(base);
  const ours = known?.active && new URL(known.scope).pathname === base;
  const registration = ours ? known : await navigator.serviceWorker.register(`${base}sw.js`);
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker || !(await settled(worker, "activated"))) return false;
  if (!document.documentElement.dataset.live) watchUpdates(registration);
  return ask(worker, request);
}

/** A browser goes on serving its stored copy of a site that is gone, and never updates it. */
async function noticeDeparture(state: HTMLElement): Promise<boolean> {
  const worker = navigator.serviceWorker?.controller;
  const found = worker && (await ask<{ state?: string; address?: string }>(worker, "whereabouts"));
  if (found?.state !== "moved" && found?.state !== "removed") return false;
  (await import("./releases.ts")).announceDeparture(found, state);
  return true;
}

export async function startOffline(): Promise<void> {
  const state = one("[data-offline-state]");
  state.textContent = t("Enregistrement du site pour le mode hors ligne…", "Storing the site for use offline…");
  const firstTime = !navigator.serviceWorker?.controller;
  if (await store(document.querySelector(".playground") ? "playground" : "site").catch(() => false)) {
    document.documentElement.dataset.offline = "ready";
    state.textContent = t("Prêt : tout le site fonctionne sans réseau.", "Ready: the whole site works with no network.");
    if (firstTime) toast(state.textContent);
    else await noticeDeparture(state);
  } else if (!(await noticeDeparture(state))) {
    state.textContent = t(
      "Le site n’a pas pu être enregistré : il ne fonctionnera pas sans réseau.",
      "The site could not be stored: it will not work without a network.",
    );
    addEventListener("online", startOffline, { once: true });
  }
}
