import { actionRow, button, fold, submitButton } from "../lib/fields.ts";
import type { Json } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { erasureWarning, lastExport } from "../store/persistence.ts";
import { battleTasks } from "./battles.ts";
import type { Books } from "./books.ts";
import { dayName, eventList, factionTable, openBulletin, slainNote, territoryTable } from "./bulletin.ts";
import { islandFields, islandIn } from "./island-form.ts";
import { islandMap } from "./island-map.ts";
import { orderTasks } from "./orders.ts";
import { reinforcementTasks } from "./reinforcements.ts";
import { retreatTasks } from "./retreats.ts";

const steps: Record<string, [name: string, tasks: (books: Books) => Child]> = {
  orders: [t("Ordres", "Orders"), orderTasks],
  battles: [t("Batailles", "Battles"), battleTasks],
  retreats: [t("Retraites", "Retreats"), retreatTasks],
  reinforcements: [t("Renforts", "Reinforcements"), reinforcementTasks],
  over: [t("Fin de la campagne", "The campaign is over"), () => []],
};

function journal({ state }: Books): Child[] {
  const days = [...new Set(state.journal.map(({ day }) => day))].reverse();
  return days.flatMap((day) => [
    el("h3", {}, dayName(day)),
    eventList(
      state.journal.filter((event) => event.day === day),
      true,
    ),
  ]);
}

function amendment(books: Books): View {
  const form = books.formFor(books.island);
  return form.view(
    () => books.act({ do: "amend", island: islandIn(form, books.island) as unknown as Json }),
    {},
    islandFields(form, books.island),
    actionRow(submitButton(t("Modifier l’île", "Change the island"))),
  );
}

/** Gives what the referee sees of the current day. */
export function dayOf(books: Books): Child[] {
  const { state, open } = books;
  const [step, tasks] = steps[state.step] ?? ["", () => []];
  const dayEnded = state.step === "over" || open.played.at(-1)?.do === "end_day";
  const save = (): void => open.export();
  const today = state.journal.filter(({ day, secret }) => day === state.day && !secret);
  return [
    el("p", { class: "kicker" }, open.saved.chronicle.name),
    el("h2", { tabindex: -1 }, labelled(dayName(state.day), step)),
    state.winner >= 0 && el("p", { class: "verdict" }, labelled(t("Vainqueur", "Winner"), books.name(state.winner))),
    actionRow(
      button(t("Annuler", "Undo"), () => open.undo(), { disabled: !state.played, "data-repeats": true, "data-command": "undo" }),
      button(t("Rétablir", "Redo"), () => open.redo(), {
        disabled: !open.saved.undone.length,
        "data-repeats": true,
        "data-command": "redo",
      }),
      button("Bulletin", () => openBulletin(books)),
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
      el("div", { "data-tasks": true }, tasks(books)),
      el("div", {}, islandMap(books, true), today.length > 0 && eventList(today, true)),
    ),
    fold(
      t("Territoires et factions", "Territories and factions"),
      {},
      territoryTable(books, true),
      factionTable(books, true),
      slainNote(books),
    ),
    fold("Journal", {}, ...journal(books)),
    state.step === "orders" && fold(t("Frontières, plages et tables", "Borders, beaches and tables"), {}, amendment(books)),
  ];
}
