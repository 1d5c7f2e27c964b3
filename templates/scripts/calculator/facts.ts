import type { Fact, Player } from "../game/shapes_gen.ts";
import { aside, button } from "../lib/fields.ts";
import { asText } from "../lib/record.ts";
import { type Child, el, type Kept, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { type Entries, lookOf, nameOf, part, sourceAt } from "./entries.ts";
import { holder } from "./holders.ts";
import { openLosses } from "./losses.ts";
import { type Entry, flag, list, select, stepper, thisRound } from "./widgets.ts";

/** A fact with the path of its whole entry, which for a card's fact is in the card's. */
export interface Asked {
  fact: Fact;
  path: string;
}

export const askedAt = (prefix: string, facts: Fact[] = []): Asked[] => facts.map((fact) => ({ fact, path: prefix + fact.id }));

export function itemName(fact: Fact, item: number): string {
  return say(fact.items?.[item] ?? {}) || `${say(fact.label)} ${item + 1}`;
}

function widgetOf({ kind, list, by_round: byRound, allowed }: Fact): "holder" | "flag" | "select" | "list" | "stepper" {
  if (kind === "control" || kind === "side") return "holder";
  if (kind === "flag") return "flag";
  if (list && !byRound) return "list";
  return kind === "choice" || allowed ? "select" : "stepper";
}

export function widget(entries: Entries, entry: Entry, groupPath: string = entry.path): Child {
  const kind = widgetOf(entry.fact);
  if (kind === "holder") return holder(entries, entry);
  if (kind === "select") return select(entries, entry);
  return [kind === "list" ? list(entries, entry, groupPath) : stepper(entries, entry), thisRound(entries, entry)];
}

const isHidden = ({ position }: Entries, path: string): boolean => position.hidden?.includes(path) ?? false;

function fieldOf(entries: Entries, entry: Entry, groupPath: string, owner: Player | undefined, item: string): View {
  const { fact, path, spoken } = entry;
  const isFlag = widgetOf(fact) === "flag";
  const flagLabel = el("span", { "aria-hidden": "true", class: owner && "owner" }, owner ? nameOf(owner) : item || t("Oui", "Yes"));
  const hasArmy = fact.losses && owner && asText(entries.get(`armies.${owner.id}.text`)).trim() !== "";
  const count = (): void => openLosses(spoken, path, owner?.id ?? "", entries);
  return el(
    "div",
    { class: owner ? `field owned ${lookOf(owner)}` : "field", "data-path": path, hidden: isHidden(entries, path) },
    owner && !isFlag && el("p", { class: "owner" }, nameOf(owner)),
    isFlag ? flag(entries, entry, flagLabel) : widget(entries, entry, groupPath),
    hasArmy && button(t("D’après la liste", "From the army list"), count, { "data-do": "losses" }),
    entries.refusals.take(entries, path),
  );
}

function lookOfGroup(fact: Fact): string {
  const kind = widgetOf(fact);
  if (!fact.each && (kind === "stepper" || kind === "flag")) return fact.count ? "several" : "single";
  return kind === "list" ? "listed" : "";
}

/** A row for each item of a fact, with a field for each side. A list that goes by round shows its entry for one round. */
function groupOf(entries: Entries, { fact, path }: Asked, round: number): View {
  const suffix = fact.by_round ? `.${round - 1}` : "";
  const isSharedFlag = !fact.each && fact.kind === "flag";
  const owners = fact.each ? entries.players : [undefined];
  const pathOf = (item: number, owner: Player | undefined): string =>
    path + (fact.count ? `.${item}` : "") + (owner ? `.${owner.id}` : "") + suffix;
  const isRowHidden = (item: number): boolean => owners.every((owner) => isHidden(entries, pathOf(item, owner)));
  const rowAt = (item: number): View => {
    const name = fact.count ? itemName(fact, item) : "";
    const field = (owner: Player | undefined): Kept => {
      const entry = { fact, path: pathOf(item, owner), spoken: (name || say(fact.label)) + (owner ? `, ${owner.name}` : "") };
      return part(entries, entry.path, [fact, sourceAt(entries, entry.path)], () => fieldOf(entries, entry, path, owner, name));
    };
    const heading = name && !isSharedFlag && el("p", { class: "item" }, name);
    return el("div", { class: heading && !fact.each ? "row named" : "row", hidden: isRowHidden(item) }, heading, owners.map(field));
  };
  const items = Array.from({ length: fact.count || 1 }, (_, item) => item);
  const help = say(fact.help ?? {});
  return el(
    "fieldset",
    { class: `fact ${lookOfGroup(fact)}`, "data-path": path, "data-group": fact.id, hidden: items.every(isRowHidden) },
    el("legend", {}, say(fact.label)),
    items.map(rowAt),
    help && aside(help),
    !fact.by_round && entries.refusals.take(entries, path),
  );
}

export function factGroup(entries: Entries, asked: Asked, round: number = 0): Kept {
  const { fact, path } = asked;
  return part(entries, `fact ${path}`, [fact, round, sourceAt(entries, path)], () => groupOf(entries, asked, round));
}

export const factGroups = (entries: Entries, asked: Asked[]): Kept[] => asked.map((own) => factGroup(entries, own));
