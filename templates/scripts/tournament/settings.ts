import { ask } from "../lib/dialog.ts";
import { actionRow, aside, keypad, type Options, row, submitButton } from "../lib/fields.ts";
import type { Form } from "../lib/form.ts";
import type { Json, JsonObject } from "../lib/record.ts";
import { type Child, el } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { type OpenTournament, saveLabel } from "./open-tournament.ts";
import type { Desk } from "./shapes_gen.ts";

export const usualMinutes = 120;

export const rankingRuling = t(
  "Notre arbitrage : ce classement est celui du pack de la première ronde, ou à défaut 3/1/0. Une victoire par forfait vaut une exemption, et les joueurs à égalité partagent leur rang. Changez-le dans les réglages.",
  "Our ruling: this ranking is that of the first round’s pack, or else 3/1/0. A win by forfeit is worth a bye, and players who are level share a rank. Change it in the settings.",
);

function rankingRows(form: Form, { columns, unused }: Desk): Child {
  const figures = [...columns, ...unused];
  const options: Options = figures.map(({ id, label }) => [id, label]);
  return figures.map((_, i) => {
    const [key, label] = [`ranking.${i}.figure`, t(`Critère ${i + 1}`, `Figure ${i + 1}`)];
    const figure = form.select(key, label, i ? [["", "–"], ...options] : options, columns[i]?.id ?? "");
    const bye = figures.find(({ id }) => id === form.words(key))?.bye ?? null;
    return row(figure, form.number(`ranking.${i}.bye`, t("Valeur d’une exemption", "Value of a bye"), bye, keypad(-1)));
  });
}

/** Only what was changed is sent, so that it undoes nothing that another tab did while the dialog was open. */
function changesIn(form: Form, { columns, unused }: Desk): JsonObject {
  const touched = (start: string): boolean => Object.keys(form.typed).some((key) => key.startsWith(start));
  const ranking = [...columns, ...unused]
    .map((_, i) => ({ figure: form.words(`ranking.${i}.figure`), bye: form.figure(`ranking.${i}.bye`) }))
    .filter(({ figure }) => figure);
  const size = form.figure("cut.size");
  const values: Record<string, Json> = {
    name: form.words("name"),
    date: form.words("date"),
    system: form.words("system"),
    tables: form.figure("tables"),
    minutes: form.figure("minutes"),
    doubles: form.value("doubles") || null,
    cut: size ? { size, after: form.figure("cut.after") } : null,
    ranking,
  };
  return Object.fromEntries(Object.entries(values).filter(([key]) => touched(key)));
}

function settingsForm(form: Form, desk: Desk): Child {
  const systems: Options = [
    ["swiss", t("Rondes suisses", "Swiss")],
    ["all_play_all", t("Toutes rondes", "All-play-all")],
  ];
  const sizes = [...new Set([2, 4, 8, 16, 32, desk.cut.size])].filter(Boolean).sort((a, b) => a - b);
  const cuts: Options = [
    ["", t("Aucune", "None")],
    ...sizes.map((size): Options[0] => [String(size), t(`Les ${size} premiers`, `Top ${size}`)]),
  ];
  const cut = form.select("cut.size", t("Phase finale", "Top cut"), cuts, desk.cut.size ? String(desk.cut.size) : "");
  const adds = t("Les rondes qui manquent jusqu’à la finale sont ajoutées.", "Any rounds that it takes to reach the final are added.");
  return [
    row(
      form.text("name", t("Nom du tournoi", "Name of the tournament"), desk.name, { maxlength: 100 }),
      form.text("date", "Date", desk.date, { type: "date" }),
    ),
    row(
      form.select("system", t("Appariement", "Pairing"), systems, desk.all_play_all ? "all_play_all" : "swiss"),
      form.number("tables", "Tables", desk.tables || null),
      form.number("minutes", t("Minutes par ronde", "Minutes a round"), desk.minutes || usualMinutes),
    ),
    form.flag("doubles", t("En double : chaque inscription compte deux joueurs", "Doubles: each entry is two players"), desk.doubles),
    row(cut, form.words("cut.size") && form.number("cut.after", t("Après la ronde", "After round"), desk.cut.after || desk.rounds.length)),
    form.words("cut.size") && aside(adds),
    el("h3", {}, t("Classement", "Ranking")),
    rankingRows(form, desk),
    actionRow(submitButton(saveLabel)),
  ];
}

export function openSettings(tournament: OpenTournament): void {
  const title = t("Réglages", "Settings");
  ask(
    title,
    (form) => tournament.act(title, { do: "settings", value: changesIn(form, tournament.desk) }),
    (form) => settingsForm(form, tournament.desk),
  );
}
