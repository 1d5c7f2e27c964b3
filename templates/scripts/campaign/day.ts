import { button, type Child, el } from "../lib/dom.ts";
import { actionRow, formOf, submitButton } from "../lib/fields.ts";
import type { Json } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { erasureWarning, lastExport } from "../store/persistence.ts";
import { battleTasks } from "./battles.ts";
import { dayName, eventList, factionTable, openBulletin, slainNote, territoryTable } from "./bulletin.ts";
import { islandForm } from "./island-form.ts";
import { islandMap } from "./island-map.ts";
import { orderTasks } from "./orders.ts";
import { reinforcementTasks } from "./reinforcements.ts";
import { retreatTasks } from "./retreats.ts";
import type { Task, View } from "./view.ts";

const steps: Record<string, [name: string, tasks: (view: View) => Task[]]> = {
  orders: [t("Ordres", "Orders"), orderTasks],
  battles: [t("Batailles", "Battles"), battleTasks],
  retreats: [t("Retraites", "Retreats"), retreatTasks],
  reinforcements: [t("Renforts", "Reinforcements"), reinforcementTasks],
  over: [t("Fin de la campagne", "The campaign is over"), () => []],
};

export type Command = "undo" | "redo" | "export";

export function fold(title: string, ...content: Child[]): HTMLElement {
  return el("details", { class: "fold", "data-fold": title }, el("summary", {}, title), ...content);
}

function journal({ state }: View): Child[] {
  const days = [...new Set(state.journal.map(({ day }) => day))].reverse();
  return days.flatMap((day) => [
    el("h3", {}, dayName(day)),
    eventList(
      state.journal.filter((event) => event.day === day),
      true,
    ),
  ]);
}

function amendment(view: View): HTMLElement {
  const { content, value } = islandForm(view.island);
  return formOf(
    () => view.act({ do: "amend", island: value() as unknown as Json }),
    ...content,
    actionRow(submitButton(t("Modifier l’île", "Change the island"))),
  );
}

/** Gives what the referee sees of the current day. keep returns a task's element, with what was typed in it, while it is unchanged. */
export function dayOf(view: View, keep: (task: Task) => HTMLElement, run: (command: Command) => void): Child[] {
  const { state, open } = view;
  const [step, tasks] = steps[state.step] ?? ["", () => []];
  const dayEnded = state.step === "over" || open.played.at(-1)?.do === "end_day";
  const save = (): void => run("export");
  const today = state.journal.filter(({ day, secret }) => day === state.day && !secret);
  return [
    el("p", { class: "kicker" }, open.saved.chronicle.name),
    el("h2", { tabindex: -1 }, labelled(dayName(state.day), step)),
    state.winner >= 0 && el("p", { class: "verdict" }, labelled(t("Vainqueur", "Winner"), view.name(state.winner))),
    actionRow(
      button(t("Annuler", "Undo"), () => run("undo"), { disabled: !state.played, "data-repeats": true, "data-command": "undo" }),
      button(t("Rétablir", "Redo"), () => run("redo"), {
        disabled: !open.saved.undone.length,
        "data-repeats": true,
        "data-command": "redo",
      }),
      button("Bulletin", () => openBulletin(view)),
      button(t("Exporter", "Export"), save, { "data-command": "export" }),
    ),
    el("p", { class: "aside" }, `${lastExport(open.saved.exported)} ${erasureWarning()}`),
    dayEnded &&
      (open.saved.exported ?? 0) < open.saved.updated &&
      el(
        "p",
        { class: "notice calm" },
        el("span", {}, t("La journée est finie. Gardez-en une copie.", "The day is over. Keep a copy of it.")),
        button(t("Exporter la campagne", "Export the campaign"), save, { class: "primary" }),
      ),
    el(
      "div",
      { class: "day" },
      el("div", { "data-tasks": true }, ...tasks(view).map(keep)),
      el("div", {}, islandMap(view, true), today.length > 0 && eventList(today, true)),
    ),
    fold(t("Territoires et factions", "Territories and factions"), territoryTable(view, true), factionTable(view, true), slainNote(view)),
    fold("Journal", ...journal(view)),
    state.step === "orders" &&
      fold(t("Frontières, plages et tables", "Borders, beaches and tables"), keep([view.island, () => amendment(view)])),
  ];
}
