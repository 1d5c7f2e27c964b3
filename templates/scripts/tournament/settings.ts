import { button, el, one } from "../lib/dom.ts";
import { actionRow, fieldRow, keyed, numberField, type Refused, selectField, submitButton, textField } from "../lib/fields.ts";
import { toast } from "../lib/notices.ts";
import { same } from "../lib/record.ts";
import { labelled, messageOf, t } from "../lib/words.ts";
import { prepareRounds } from "../print/kit.ts";
import { type EventFile, isPaired, isStarted } from "./event.ts";
import { ask, changedElsewhere, roundName, saveLabel } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";

export const usualMinutes = 120;

const mostMinutes = 1440;

function rankingFields({ standings }: OpenTournament): { rows: HTMLElement[]; value(): NonNullable<EventFile["ranking"]> } {
  const figures = [...standings.columns, ...standings.unused];
  const options = figures.map(({ id, label }): [string, string] => [id, label]);
  const pairs = figures.map((_, i) => {
    const column = standings.columns[i];
    const figure = selectField(t(`Critère ${i + 1}`, `Figure ${i + 1}`), i ? [["", "–"], ...options] : options, column?.id ?? "");
    const bye = numberField(t("Valeur d’une exemption", "Value of a bye"), column?.bye ?? "");
    figure.control.addEventListener("change", () => {
      bye.control.value = String(figures.find(({ id }) => id === figure.value())?.bye ?? "");
    });
    return { figure: keyed(`ranking.${i}.figure`, figure), bye: keyed(`ranking.${i}.bye`, bye) };
  });
  return {
    rows: pairs.map(({ figure, bye }) => fieldRow(figure, bye)),
    value: () => pairs.filter(({ figure }) => figure.value()).map(({ figure, bye }) => ({ figure: figure.value(), bye: bye.value() })),
  };
}

export function rankingRuling(): string {
  return t(
    "Notre arbitrage : ce classement est celui du pack de la première ronde, ou à défaut 3/1/0. Une victoire par forfait vaut une exemption, et les joueurs à égalité partagent leur rang. Changez-le dans les réglages.",
    "Our ruling: this ranking is that of the first round’s pack, or else 3/1/0. A win by forfeit is worth a bye, and players who are level share a rank. Change it in the settings.",
  );
}

export function openSettings(tournament: OpenTournament): void {
  const { event } = tournament;
  const name = textField(t("Nom du tournoi", "Name of the tournament"), event.name, 100);
  const date = textField("Date", event.date);
  date.control.type = "date";
  const tables = keyed("tables", numberField("Tables", event.tables ?? ""));
  const minutes = keyed("minutes", numberField(t("Minutes par ronde", "Minutes a round"), event.minutes ?? usualMinutes));
  const systems: [string, string][] = [
    ["swiss", t("Rondes suisses", "Swiss")],
    ["all_play_all", t("Toutes rondes", "All-play-all")],
  ];
  const system = selectField(t("Appariement", "Pairing"), systems, event.system);
  const ranking = rankingFields(tournament);
  const rankedOn = ranking.value();
  const save = (own: EventFile): Refused | undefined => {
    const length = minutes.value();
    if (typeof length !== "number" || length < 1 || length > mostMinutes)
      return {
        fact: "minutes",
        message: t(`il faut un nombre entier de 1 à ${mostMinutes}.`, `this must be a whole number from 1 to ${mostMinutes}.`),
      };
    Object.assign(own, {
      name: name.value(),
      date: date.value(),
      tables: tables.value() === "" ? null : tables.value(),
      minutes: length,
      system: system.value(),
    });
    if (!same(rankedOn, ranking.value())) own.ranking = ranking.value();
    return undefined;
  };
  const title = t("Réglages", "Settings");
  ask(
    title,
    () => tournament.change(title, save),
    fieldRow(name, date),
    fieldRow(system, tables, minutes),
    el("h3", {}, t("Classement", "Ranking")),
    ...ranking.rows,
    actionRow(submitButton(saveLabel())),
  );
}

/** Offers the kit's scenarios that two can play. */
function scenarioChoice(value: string): HTMLSelectElement {
  const choice = one<HTMLSelectElement>("select", document.importNode(one<HTMLTemplateElement>(".event template").content, true));
  for (const option of choice.querySelectorAll("option:not([data-for-two])")) option.remove();
  choice.value = value;
  return choice;
}

/** Changes a round's scenario and army size, or with the number after the last adds a round. */
export function openRoundSettings(tournament: OpenTournament, number: number, saved: () => void): void {
  const { rounds } = tournament.event;
  const [round, last] = [rounds[number - 1], rounds.at(-1)];
  const choice = scenarioChoice(tournament.scenarioOf(round ? number : rounds.length)?.sheet.id ?? "");
  const later = [...choice.options].slice(choice.selectedIndex + 1);
  if (!round) choice.value = later.find(({ value }) => !rounds.some(({ scenario }) => scenario === value))?.value ?? choice.value;
  const army = keyed(
    "army",
    numberField(t("Format (vide : celui du scénario)", "Army size (blank for the usual one)"), (round ?? last)?.army ?? ""),
  );
  const edit = (event: EventFile): Refused | undefined => {
    if (event.rounds.length !== rounds.length) return changedElsewhere();
    const own = event.rounds[number - 1] ?? { scenario: "" };
    const [before, after] = [tournament.rules.scenario(own.scenario)?.sheet, tournament.rules.scenario(choice.value)?.sheet];
    if (before?.id !== after?.id && isStarted(own))
      return {
        message: t(
          "Cette ronde a déjà un résultat : son scénario ne change plus.",
          "This round already has a result, so its scenario cannot change.",
        ),
      };
    for (const game of own.games ?? [])
      game.players = Object.fromEntries([0, 1].map((i) => [after?.sides[i]?.id, game.players[before?.sides[i]?.id ?? ""]]));
    event.rounds[number - 1] = Object.assign(own, { scenario: choice.value, army: army.value() === "" ? null : army.value() });
    return undefined;
  };
  const remove = (): void => {
    dialog.close();
    const about = labelled(t("Retrait", "Removal"), roundName(number));
    const refused = tournament.change(about, ({ rounds: own }) =>
      isPaired(own[number - 1]) ? changedElsewhere() : void own.splice(number - 1, 1),
    );
    if (refused) toast(refused.message);
  };
  const send = async (): Promise<Refused | undefined> => {
    const size = army.value();
    try {
      await tournament.learn(choice.value);
      await prepareRounds([{ scenario: choice.value, ...(typeof size === "number" && { army: size }) }]);
    } catch (error) {
      return { message: messageOf(error) };
    }
    if (!dialog.open) return undefined;
    const refused = tournament.change(roundName(number), edit);
    if (!refused) saved();
    return refused;
  };
  const dialog = ask(
    roundName(number),
    send,
    fieldRow({ label: el("label", {}, el("span", {}, t("Scénario", "Scenario")), choice) }, army),
    actionRow(
      submitButton(saveLabel()),
      round && !isPaired(round) && rounds.length > 1 && button(t("Retirer cette ronde", "Remove this round"), remove),
    ),
  );
}
