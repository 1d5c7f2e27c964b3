import { openDialog, printButton } from "../lib/dialog.ts";
import { type Child, el, show } from "../lib/dom.ts";
import { actionRow, flagField } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { labelled, t } from "../lib/words.ts";
import { islandMap } from "./island-map.ts";
import { labelOf } from "./rules.ts";
import type { State } from "./shapes_gen.ts";
import type { View } from "./view.ts";

// What a campaign shows of itself. Without strengths, it is what players may know.

export function dayName(day: number): string {
  return t(`Journée ${day}`, `Day ${day}`);
}

export function territoryTable(view: View, strengths: boolean): HTMLElement {
  const rows = view.state.territories.map(({ id, holder }) => {
    const present = view.state.forces
      .filter(({ territory }) => territory === id)
      .map((force) => {
        const notes = [strengths && view.troops(force.faction, force), force.hidden && t("cachés", "in hiding")].filter(Boolean);
        return el("div", {}, view.name(force.faction) + (notes.length ? ` (${notes.join(", ")})` : ""));
      });
    return [view.place(id), holder < 0 ? "–" : view.owner(holder), el("div", {}, ...present)];
  });
  return gridOf([t("Territoire", "Territory"), t("Contrôle", "Control"), t("Présents", "Present")], rows);
}

export function factionTable(view: View, strengths: boolean): HTMLElement {
  const rows = view.state.factions.map(({ start, received, lost, dead, eliminated }, i) => {
    const killed = dead.length ? labelled(t("Tué net", "Killed Outright"), dead.map((id) => view.leader(i, id)).join(", ")) : "";
    return [
      view.owner(i),
      eliminated ? t("Éliminée", "Eliminated") : killed || t("En lice", "In play"),
      strengths
        ? `${start} + ${received} − ${lost} = ${view.points(start + received - lost)}`
        : String(view.state.territories.filter(({ holder }) => holder === i).length),
    ];
  });
  const last = strengths ? t("Départ + renforts − pertes", "Start + reinforcements − losses") : t("Territoires", "Territories");
  return gridOf(["Faction", t("État", "State"), last], rows);
}

export function eventList(events: State["journal"], strengths: boolean): HTMLElement {
  const row = ({ text, figures }: State["journal"][number]): HTMLElement =>
    el("li", {}, text, strengths && figures && el("span", { class: "aside" }, ` ${figures}`));
  return el("ul", { class: "journal" }, ...events.map(row));
}

export function slainNote(view: View): Child {
  const names = view.state.slain.map((id) => labelOf(view.island.monsters, id));
  return names.length > 0 && el("p", {}, labelled(t("Mort pour toute la campagne", "Dead for the whole campaign"), names.join(", ")));
}

/** Until a day's orders are revealed, the bulletin is that of the day before. */
function bulletinDay({ state }: View): number {
  return state.step === "orders" ? Math.max(state.day - 1, 1) : state.day;
}

export function bulletinTitle(view: View): string {
  return labelled(view.open.saved.chronicle.name || "Bulletin", dayName(bulletinDay(view)));
}

export function bulletin(view: View, strengths: boolean): Child[] {
  const events = view.state.journal.filter(({ secret, day }) => !secret && day >= bulletinDay(view));
  const tables = [territoryTable(view, strengths), factionTable(view, strengths)];
  return [islandMap(view, strengths), eventList(events, strengths), ...tables, slainNote(view)];
}

export function openBulletin(view: View): void {
  const strengths = flagField(t("Montrer les effectifs", "Show strengths"));
  const sheet = el("div");
  const draw = (): void => show(sheet, ...bulletin(view, strengths.value()));
  strengths.control.addEventListener("change", draw);
  draw();
  openDialog(bulletinTitle(view), actionRow(printButton(), strengths.label), sheet).classList.add("bulletin");
}
