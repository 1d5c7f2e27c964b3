import { openDialog } from "../lib/dialog.ts";
import { aside, tick } from "../lib/fields.ts";
import { type Child, el } from "../lib/view.ts";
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
    const changed = await change(id, keep);
    [stock, failure] = [changed ?? stock, changed ? changed.failure : "network"];
    waiting.delete(id);
  };
  const row = (part: PartState): Child => {
    const isKept = waiting.get(part.id) ?? (part.stored === "always" || part.stored === "chosen");
    const attributes = { disabled: part.stored === "always", indeterminate: part.stored === "partly" && !waiting.has(part.id) };
    const state = waiting.get(part.id) ? t("Téléchargement…", "Downloading…") : stateOf(part);
    const label = el("span", {}, say(part.title), el("small", { class: "aside" }, state));
    return el(
      "li",
      { key: part.id },
      tick(label, isKept, (keep) => waiting.has(part.id) || toggle(part.id, keep), attributes),
    );
  };
  const help = t(
    "Ce qui est coché fonctionne sans réseau, images comprises. Une pièce jointe ou une image en taille réelle est gardée dès que vous l’ouvrez.",
    "What is ticked works with no network, pictures included. An attachment or a full-size picture is kept once you open it.",
  );
  const always = t(
    "Ce qui est gardé d’office est assez léger pour l’être sans vous le demander.",
    "What is always kept is light enough to be stored without asking.",
  );
  openDialog(t("Garder hors ligne", "Keep offline"), () => [
    el("p", {}, help),
    el("div", { role: "alert" }, failure && el("p", { class: "refusal" }, whyNot(failure))),
    el("ul", { class: "parts" }, stock.parts.map(row)),
    stock.parts.some(({ stored }) => stored === "always") && aside(always),
  ]);
}
