import { pageURL } from "../lib/addresses.ts";
import { button, el } from "../lib/dom.ts";
import { toast, toasts } from "../lib/notices.ts";
import { t } from "../lib/words.ts";
import { ask, settled } from "./worker-calls.ts";

// What becomes of a stored site. It is rarely needed, so it loads on demand, from the stored copy.

/** A new version waits until the site's tabs are closed, or until the reader asks for it. */
export function offerUpdate(worker: ServiceWorker): void {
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

export function announceDeparture(found: { state?: string; address?: string }, state: HTMLElement): void {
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
}
