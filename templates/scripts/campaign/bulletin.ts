import { openDialog, printButton } from "../lib/dialog.ts";
import { actionRow, tick } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import type { Books } from "./books.ts";
import { islandMap } from "./island-map.ts";
import { labelOf } from "./rules.ts";
import type { State } from "./shapes_gen.ts";

// What a campaign shows of itself. Without strengths, it is what players may know.

export function dayName(day: number): string {
  return t(`Journée ${day}`, `Day ${day}`);
}

export function territoryTable(books: Books, strengths: boolean): View {
  const rows = books.state.territories.map(({ id, holder }) => {
    const present = books.state.forces
      .filter(({ territory }) => territory === id)
      .map((force) => {
        const notes = [strengths && books.troops(force.faction, force), force.hidden && t("cachés", "in hiding")].filter(Boolean);
        return el("div", {}, books.name(force.faction) + (notes.length ? ` (${notes.join(", ")})` : ""));
      });
    return [books.place(id), holder < 0 ? "–" : books.owner(holder), el("div", {}, ...present)];
  });
  return gridOf([t("Territoire", "Territory"), t("Contrôle", "Control"), t("Présents", "Present")], rows);
}

export function factionTable(books: Books, strengths: boolean): View {
  const rows = books.state.factions.map(({ start, received, lost, dead, eliminated }, i) => {
    const killed = dead.length ? labelled(t("Tué net", "Killed Outright"), dead.map((id) => books.leader(i, id)).join(", ")) : "";
    return [
      books.owner(i),
      eliminated ? t("Éliminée", "Eliminated") : killed || t("En lice", "In play"),
      strengths
        ? `${start} + ${received} − ${lost} = ${books.points(start + received - lost)}`
        : String(books.state.territories.filter(({ holder }) => holder === i).length),
    ];
  });
  const last = strengths ? t("Départ + renforts − pertes", "Start + reinforcements − losses") : t("Territoires", "Territories");
  return gridOf(["Faction", t("État", "State"), last], rows);
}

export function eventList(events: State["journal"], strengths: boolean): View {
  const row = ({ text, figures }: State["journal"][number]): View =>
    el("li", {}, text, strengths && figures && el("span", { class: "aside" }, ` ${figures}`));
  return el("ul", { class: "journal" }, ...events.map(row));
}

export function slainNote(books: Books): Child {
  const names = books.state.slain.map((id) => labelOf(books.island.monsters, id));
  return names.length > 0 && el("p", {}, labelled(t("Mort pour toute la campagne", "Dead for the whole campaign"), names.join(", ")));
}

/** Until a day's orders are revealed, the bulletin is that of the day before. */
function bulletinDay({ state }: Books): number {
  return state.step === "orders" ? Math.max(state.day - 1, 1) : state.day;
}

export function bulletinTitle(books: Books): string {
  return labelled(books.open.saved.chronicle.name || "Bulletin", dayName(bulletinDay(books)));
}

export function bulletin(books: Books, strengths: boolean): Child[] {
  const events = books.state.journal.filter(({ secret, day }) => !secret && day >= bulletinDay(books));
  const tables = [territoryTable(books, strengths), factionTable(books, strengths)];
  return [islandMap(books, strengths), eventList(events, strengths), ...tables, slainNote(books)];
}

export function openBulletin(books: Books): void {
  let strengths = false;
  const show = (on: boolean): void => {
    strengths = on;
  };
  const tools = (): View => actionRow(printButton(), tick(t("Montrer les effectifs", "Show strengths"), strengths, show));
  openDialog(bulletinTitle(books), () => [tools(), el("div", {}, bulletin(books, strengths))], "bulletin");
}
