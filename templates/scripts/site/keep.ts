import { openDialog } from "../lib/dialog.ts";
import { type Child, el } from "../lib/dom.ts";
import { patch } from "../lib/patch.ts";
import { lang, say, t } from "../lib/words.ts";
import type { Failure, PartState, Stock } from "../worker/messages.ts";

export function whyNot(failure: Failure): string {
  return failure === "full"
    ? t("Le stockage de ce navigateur est plein.", "This browser’s storage is full.")
    : t("Le téléchargement a échoué.", "The download failed.");
}

function writeWeight(bytes: number): string {
  const megabytes = Math.max(bytes / 1e6, 0.1);
  return megabytes.toLocaleString(lang, { style: "unit", unit: "megabyte", maximumFractionDigits: megabytes < 10 ? 1 : 0 });
}

function stateOf({ stored, weight }: PartState): string {
  if (stored === "always") return t("Gardé d’office", "Always kept");
  if (stored === "chosen") return `${t("Gardé", "Kept")} · ${writeWeight(weight)}`;
  return stored === "partly" ? `${t("En partie · reste", "In part ·")} ${writeWeight(weight)}${t("", " more")}` : writeWeight(weight);
}

/** Lets the reader choose the parts of the site that this device keeps. */
export function openKeepDialog(first: Stock, change: (part: string, keep: boolean) => Promise<Stock | undefined>): void {
  let stock = first;
  let failure: Failure | undefined;
  const waiting = new Map<string, boolean>();
  const toggle = async (id: string, keep: boolean): Promise<void> => {
    waiting.set(id, keep);
    failure = undefined;
    draw();
    const changed = await change(id, keep);
    [stock, failure] = [changed ?? stock, changed ? changed.failure : "network"];
    waiting.delete(id);
    draw();
  };
  const row = (part: PartState): Child => {
    const isKept = waiting.get(part.id) ?? (part.stored === "always" || part.stored === "chosen");
    const box = el("input", { type: "checkbox", checked: isKept, disabled: part.stored === "always" });
    box.onchange = () => (waiting.has(part.id) ? draw() : toggle(part.id, !isKept));
    const state = waiting.get(part.id) ? t("Téléchargement…", "Downloading…") : stateOf(part);
    return el("li", {}, el("label", { class: "flag" }, box, say(part.title)), el("span", { class: "aside" }, state));
  };
  const help = t(
    "Ce qui est coché fonctionne sans réseau, images comprises. Une pièce jointe ou une image en taille réelle est gardée dès que vous l’ouvrez.",
    "What is ticked works with no network, pictures included. An attachment or a full-size picture is kept once you open it.",
  );
  const place = el("div");
  const draw = (): void =>
    patch(place, [
      el("p", {}, help),
      el("div", { role: "alert" }, failure && el("p", { class: "refusal" }, whyNot(failure))),
      el("ul", { class: "parts" }, ...stock.parts.map(row)),
    ]);
  draw();
  openDialog(t("Garder hors ligne", "Keep offline"), place);
}
