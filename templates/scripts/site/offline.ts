import { base, pageURL } from "../lib/addresses.ts";
import { button, el, one } from "../lib/dom.ts";
import { toast, toasts } from "../lib/notices.ts";
import { t } from "../lib/words.ts";

/** "site" and "playground" store what is missing; "update" asks a waiting version to take over. */
type Request = "site" | "playground" | "update" | "whereabouts";

function ask<T = boolean>(worker: ServiceWorker, request: Request): Promise<T> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [channel.port2]);
  });
}

function settled(worker: ServiceWorker, wanted: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state === wanted || worker.state === "redundant") resolve(worker.state === wanted);
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** A new version waits until the site's tabs are closed, or until the reader asks for it. */
function offerUpdate(worker: ServiceWorker): void {
  const update = button(t("Mettre à jour", "Update"), async () => {
    if (worker.state === "activated" || ((await ask(worker, "update")) && (await settled(worker, "activated")))) location.reload();
    else toast(t("Fermez d’abord les autres onglets de ce site.", "Close this site’s other tabs first."));
  });
  toasts.tell(
    "update",
    t("Une nouvelle version du site est prête. Vos parties sont gardées.", "A new version of the site is ready. Your games are kept."),
    update,
    toasts.closer("update"),
  );
}

function watchUpdates(registration: ServiceWorkerRegistration): void {
  const watch = async (): Promise<void> => {
    const worker = registration.installing ?? registration.waiting;
    if (worker && (await settled(worker, "installed"))) offerUpdate(worker);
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
  const what =
    found.state === "moved"
      ? t("Ce site a changé d’adresse.", "This site has moved.")
      : t("Ce site a été retiré.", "This site has been removed.");
  const advice = t(
    "Vous lisez une copie qui ne sera plus mise à jour. Vos parties ne suivent pas : exportez-les.",
    "You are reading a stored copy that will not be updated. Your games do not follow: export them.",
  );
  state.textContent = `${what} ${advice}`;
  document.documentElement.dataset.offline = found.state;
  const save = button(t("Tout exporter", "Export all"), () => location.assign(`${pageURL("games")}#export`), { class: "primary" });
  const onward = found.address && el("a", { class: "button", href: found.address }, t("Nouvelle adresse", "New address"));
  toasts.warn("departure", state.textContent, save, onward, toasts.closer("departure"));
  return true;
}

export async function startOffline(): Promise<void> {
  const state = one("[data-offline-state]");
  state.textContent = t("Enregistrement du site pour le mode hors ligne…", "Storing the site for use offline…");
  const firstTime = !navigator.serviceWorker?.controller;
  const isStored = await store(document.querySelector(".playground") ? "playground" : "site").catch(() => false);
  if (isStored) {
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
