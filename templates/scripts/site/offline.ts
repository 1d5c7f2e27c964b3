import { download, pageURL } from "../lib/addresses.ts";
import { around, onActions, one } from "../lib/dom.ts";
import { button, linkButton } from "../lib/fields.ts";
import { saveFile } from "../lib/files.ts";
import { toast, toasts } from "../lib/notices.ts";
import { patch } from "../lib/patch.ts";
import { t } from "../lib/words.ts";
import { playgroundPart, type Stock, type Whereabouts } from "../worker/messages.ts";
import { openKeepDialog, whyNot } from "./keep.ts";
import { ask, register, settled } from "./worker.ts";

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

function watchUpdates(registration: ServiceWorkerRegistration, failed: () => void): void {
  const watch = async (): Promise<void> => {
    const worker = registration.installing ?? registration.waiting;
    if (worker && (await settled(worker, "installed"))) offerUpdate(worker);
    else if (worker) failed();
  };
  registration.addEventListener("updatefound", watch);
  void watch();
}

/** A browser goes on serving its stored copy of a site that is gone, and never updates it. */
async function noticeDeparture(state: HTMLElement): Promise<boolean> {
  const worker = navigator.serviceWorker?.controller;
  const found = worker && (await ask<Whereabouts>(worker, "whereabouts"));
  if (found?.state !== "moved" && found?.state !== "removed") return false;
  const what =
    found.state === "moved"
      ? t("Ce site a changé d’adresse.", "This site has moved.")
      : t("Ce site a été retiré.", "This site has been removed.");
  const advice = t(
    "Vous lisez une copie qui ne sera plus mise à jour. Vos parties ne suivent pas : exportez-les.",
    "You are reading a stored copy that will not be updated. Your games do not follow: export them.",
  );
  patch(state, `${what} ${advice}`);
  document.documentElement.dataset.offline = found.state;
  const save = button(t("Tout exporter", "Export all"), () => location.assign(`${pageURL("games")}#export`), { class: "primary" });
  const onward = found.address && linkButton(t("Nouvelle adresse", "New address"), found.address);
  toasts.warn("departure", state.textContent, save, onward, toasts.closer("departure"));
  return true;
}

function whatWorks({ whole, hasPage, hasAttachments }: Stock): string {
  if (!whole && hasPage)
    return t("Une partie du site fonctionne sans réseau, dont cette page.", "Part of the site works with no network, this page included.");
  if (!whole)
    return t(
      "Une partie du site fonctionne sans réseau, mais pas cette page.",
      "Part of the site works with no network, but not this page.",
    );
  if (!hasAttachments) return t("Prêt : tout le site fonctionne sans réseau.", "Ready: the whole site works with no network.");
  return t(
    "Prêt : toutes les pages fonctionnent sans réseau. Une pièce jointe est gardée dès que vous l’ouvrez.",
    "Ready: every page works with no network. An attachment is kept once you open it.",
  );
}

function showStock(state: HTMLElement, stock: Stock): void {
  Object.assign(document.documentElement.dataset, { offline: "ready", stored: stock.whole ? "whole" : "part" });
  one(".colophon .keep").hidden = stock.parts.every(({ id, stored }) => stored === "always" || id === playgroundPart);
  patch(state, whatWorks(stock));
  if (!stock.updateFailure) return;
  const outdated = t("La nouvelle version du site n’a pas pu être enregistrée.", "The new version of the site could not be stored.");
  const kept = t("La précédente fonctionne toujours sans réseau.", "The earlier one still works with no network.");
  patch(state, [outdated, whyNot(stock.updateFailure), kept].join(" "));
  if (stock.updateFailure === "full") toasts.warn("update", state.textContent, toasts.closer("update"));
}

/** A link with a name to save under goes round the worker in some browsers, and so would fail with no network. */
function downloadThroughWorker(event: MouseEvent): void {
  const link = around<HTMLAnchorElement>(event.target, ".prose a[download]");
  if (!link || !navigator.serviceWorker.controller || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  download(link.href).then(
    async (response) => saveFile(link.download, await response.blob(), "application/octet-stream"),
    () => toast(whyNot("network")),
  );
}

/** Stores the site, and keeps the page's account of it true. Reports whether it worked. */
async function store(state: HTMLElement): Promise<boolean> {
  const registration = await register();
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker || !(await settled(worker, "activated"))) return false;
  const page = location.href;
  const frugal = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
  const refresh = (): Promise<Stock | undefined> => ask<Stock>(registration.active ?? worker, { ask: "store", frugal, page });
  const change = (part: string, keep: boolean): Promise<Stock | undefined> =>
    ask<Stock>(registration.active ?? worker, { ask: keep ? "keep" : "drop", part, page });
  const show = (changed: Stock | undefined): Stock | undefined => {
    stock = changed ?? stock;
    if (stock) showStock(state, stock);
    return changed;
  };
  if (!document.documentElement.dataset.live) watchUpdates(registration, () => refresh().then(show));
  let stock = await refresh();
  if (stock && !stock.failure && document.querySelector(".playground")) stock = await change(playgroundPart, true);
  if (!stock || stock.failure) return false;
  show(stock);
  onActions(document, { keep: () => stock && openKeepDialog(stock, (part, keep) => change(part, keep).then(show)) });
  document.addEventListener("click", downloadThroughWorker);
  return true;
}

export async function startOffline(): Promise<void> {
  const state = one("[data-offline-state]");
  patch(state, t("Enregistrement du site pour le mode hors ligne…", "Storing the site for use offline…"));
  const firstTime = !navigator.serviceWorker?.controller;
  if (await store(state).catch(() => false)) {
    if (!firstTime) await noticeDeparture(state);
    // The footer says the same, and a toast would cover it.
    else if (state.getBoundingClientRect().top > innerHeight) toast(state.textContent);
  } else if (!(await noticeDeparture(state))) {
    patch(
      state,
      t(
        "Le site n’a pas pu être enregistré en entier : ne comptez pas sur lui sans réseau.",
        "The site could not be stored whole: do not count on it without a network.",
      ),
    );
    addEventListener("online", startOffline, { once: true });
  }
}
