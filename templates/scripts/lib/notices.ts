import { button, type Child, el, one } from "./dom.ts";
import { t } from "./words.ts";

/** A place for messages. Each has a subject, and replaces the last one on that subject. */
export class Notices {
  private readonly shown = new Map<string, HTMLElement>();

  constructor(private readonly place: Element) {}

  warn(subject: string, message: string, ...actions: Child[]): void {
    this.put(subject, el("p", { class: "notice" }, el("span", {}, message), ...actions));
  }

  tell(subject: string, message: string, ...actions: Child[]): void {
    this.put(subject, el("p", { class: "notice calm" }, el("span", {}, message), ...actions));
  }

  clear(subject: string): void {
    this.shown.get(subject)?.remove();
    this.shown.delete(subject);
  }

  closer(subject: string): HTMLButtonElement {
    return button(t("Fermer", "Close"), () => this.clear(subject));
  }

  private put(subject: string, notice: HTMLElement): void {
    this.clear(subject);
    this.shown.set(subject, notice);
    this.place.append(notice);
  }
}

export function retryButton(again: () => void): HTMLButtonElement {
  return button(t("Réessayer", "Try again"), again);
}

/** Messages that float over the page, wherever it is scrolled to. */
export const toasts = new Notices(one(".toasts"));

let fading = 0;

export function toast(message: string, ...actions: HTMLElement[]): void {
  toasts.tell("brief", message, ...actions);
  clearTimeout(fading);
  const [toRead, toAct] = [3500, 10_000]; // ms
  fading = window.setTimeout(() => toasts.clear("brief"), actions.length ? toAct : toRead);
}

export function warnUnsaved(unsaved: boolean): void {
  if (!unsaved) toasts.clear("storage");
  else {
    const message = t(
      "Rien n’est enregistré : le stockage du navigateur est plein ou bloqué. Vous pouvez continuer, mais partagez ou exportez votre travail avant de fermer la page.",
      "Nothing is being saved: the browser’s storage is full or blocked. You can go on, but share or export your work before you close the page.",
    );
    if (!warned) toasts.warn("storage", message, toasts.closer("storage"));
  }
  warned = unsaved;
}

let warned = false;
