import { one } from "./dom.ts";
import { button } from "./fields.ts";
import { mount, redraw } from "./screen.ts";
import { type Child, el, type View } from "./view.ts";
import { t } from "./words.ts";

export function warning(message: Child, ...actions: Child[]): View {
  return el("p", { class: "notice" }, el("span", {}, message), actions);
}

export function remark(message: Child, ...actions: Child[]): View {
  return el("p", { class: "notice calm" }, el("span", {}, message), actions);
}

/** Messages that stay until they are cleared. Each has a subject, and replaces the last one on that subject. */
export class Notices {
  private readonly shown = new Map<string, View>();

  warn(subject: string, message: string, ...actions: Child[]): void {
    this.put(subject, warning(message, actions));
  }

  tell(subject: string, message: string, ...actions: Child[]): void {
    this.put(subject, remark(message, actions));
  }

  clear(subject: string): void {
    if (this.shown.delete(subject)) redraw();
  }

  closer(subject: string): View {
    return button(t("Fermer", "Close"), () => this.clear(subject));
  }

  view(): View[] {
    return [...this.shown.values()];
  }

  private put(subject: string, notice: View): void {
    this.shown.set(subject, { ...notice, attributes: { ...notice.attributes, key: subject } });
    redraw();
  }
}

/** Messages that float over the page, wherever it is scrolled to. */
export const toasts = new Notices();
mount(one(".toasts"), () => toasts.view());

let fading = 0;

export function toast(message: string, ...actions: View[]): void {
  toasts.tell("brief", message, actions);
  clearTimeout(fading);
  const [toRead, toAct] = [3500, 10_000]; // ms
  fading = window.setTimeout(() => toasts.clear("brief"), actions.length ? toAct : toRead);
}

/** Says what went wrong, in view wherever the page is scrolled to, until it is closed. */
export function alarm(message: string, ...actions: Child[]): void {
  toasts.warn("last", message, actions, toasts.closer("last"));
}

let warned = false;

export function warnUnsaved(unsaved: boolean): void {
  const message = t(
    "Rien n’est enregistré : le stockage du navigateur est plein ou bloqué. Vous pouvez continuer, mais partagez ou exportez votre travail avant de fermer la page.",
    "Nothing is being saved: the browser’s storage is full or blocked. You can go on, but share or export your work before you close the page.",
  );
  if (!unsaved) toasts.clear("storage");
  else if (!warned) toasts.warn("storage", message, toasts.closer("storage"));
  warned = unsaved;
}
