import { button, radio } from "../lib/fields.ts";
import { toast } from "../lib/notices.ts";
import { asList, asText } from "../lib/record.ts";
import { type Child, el } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { type Entries, lookOf, nameOf, put } from "./entries.ts";
import { fighterList } from "./fighters.ts";
import type { Entry } from "./widgets.ts";

export function holderAt(entries: Entries, path: string): string {
  return entries.position.holders[path] ?? asText(entries.get(path)).trim().toLowerCase();
}

export const fightersAt = (entries: Entries, path: string): number => asList(entries.get(`${path}.fighters`)).length;

function giveTo(entries: Entries, path: string, side: string): void {
  const replaced = entries.get(path);
  const replacesList = fightersAt(entries, path) > 0 && !entries.position.control[path]?.choose?.includes(side);
  put(entries, path, side || null);
  const undo = button(t("Annuler", "Undo"), () => put(entries, path, replaced));
  if (replacesList) toast(t("Votre choix remplace la liste des combattants.", "Your choice replaces the list of fighters."), undo);
}

/** Who holds an objective: tapped, or worked out from the fighters there. */
export function holder(entries: Entries, { fact, path, spoken }: Entry): Child {
  const held = holderAt(entries, path);
  const option = (label: Child, side: string, look: string): Child =>
    radio(label, held === side, () => giveTo(entries, path, side), { name: path, value: side, class: look });
  const sides = el(
    "div",
    { class: "choices", role: "radiogroup", "aria-label": spoken },
    entries.players.map((player) => option(nameOf(player), player.id, lookOf(player))),
    option(el("span", {}, t("Personne", "Nobody")), "", "nobody"),
  );
  const { contest } = entries.sheet;
  if (fact.kind !== "control" || !contest) return el("div", { class: "holder" }, sides);

  const count = fightersAt(entries, path);
  const isChosenOpen = entries.unfolded.get(path) ?? count > 0;
  const [fighters, refusal] = entries.refusals.within(() => (isChosenOpen || count > 0) && fighterList(entries, path, contest));
  const isOpen = isChosenOpen || refusal !== undefined;
  const present = t("Combattants présents", "Fighters present");
  const weigh = button("", () => entries.unfolded.set(path, !isOpen), {
    class: "weigh",
    "data-do": "weigh",
    "data-count": count || "",
    "aria-expanded": String(isOpen),
    "aria-label": labelled(present, spoken),
    title: present,
  });
  return [el("div", { class: "holder" }, sides, weigh), el("div", { class: "fighters", "data-fighters": path, hidden: !isOpen }, fighters)];
}
