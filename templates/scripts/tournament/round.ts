import { actionRow, aside, button } from "../lib/fields.ts";
import { remark, warning } from "../lib/notices.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { roundName } from "../print/kit.ts";
import { bracketView } from "./bracket.ts";
import { clockOf } from "./clock.ts";
import { openScanner } from "./codes.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { openResult } from "./result-form.ts";
import { openRoundSettings } from "./round-settings.ts";
import type { JudgedGame, RoundState } from "./shapes_gen.ts";
import { openPlayerSwap, openTableSwap } from "./swaps.ts";
import { viewLink } from "./views.ts";

function pair(tournament: OpenTournament, round: number, kind: "pair" | "pair_again"): void {
  const { notices } = tournament;
  const refused = tournament.act(labelled(t("Appariement", "Pairing"), roundName(round)), { do: kind, round });
  if (refused) notices.warn("last", refused.message, notices.closer("last"));
}

function unpairedView(tournament: OpenTournament, round: RoundState, number: number): Child {
  if (!round.can_pair) return el("p", {}, t(`Appariez d’abord la ronde ${number - 1}.`, `Pair round ${number - 1} first.`));
  const waiting = tournament.desk.games.filter(({ status }) => status === "playing").length;
  const label = t(`Apparier la ronde ${number}`, `Pair round ${number}`);
  return [
    el("p", {}, labelled(t("Joueurs présents", "Players present"), String(round.present))),
    waiting > 0 && warning(labelled(t("Parties encore sans résultat", "Games still without a result"), String(waiting))),
    actionRow(button(label, () => pair(tournament, number, "pair"), { class: "primary" })),
  ];
}

function gameRow(tournament: OpenTournament, game: JudgedGame): View {
  const { table, status, verdict, pairing } = game;
  const label = status === "playing" ? t("Résultat", "Result") : t("Corriger", "Correct");
  const number = el("b", { class: "table-number" }, el("span", { class: "unseen" }, "Table "), String(table));
  const about = el("div", {}, el("b", {}, tournament.playersLine(game)), el("p", { class: "outcome" }, verdict), aside(pairing));
  const enter = button(label, () => openResult(tournament, game), { "aria-label": `${label}, table ${table}`, "data-result": table });
  return el("li", { key: table, "data-status": status }, el("div", {}, number, about), enter);
}

/** Offers the player who has the bye a game against someone who arrived after the pairing. */
function byeRow(tournament: OpenTournament, { byes, late }: RoundState, round: number): Child {
  const offer = (player: string): View => {
    const label = t(`Jouer contre ${tournament.name(player)}`, `Play ${tournament.name(player)}`);
    return button(label, () => tournament.press(label, { do: "late_game", round, player }));
  };
  const names = byes.map((id) => tournament.name(id)).join(", ");
  return byes.length > 0 && el("li", { key: "bye" }, el("p", {}, labelled(t("Exempt", "Bye"), names)), late.map(offer));
}

function mismatch(tournament: OpenTournament, { astray }: RoundState): Child {
  const names = astray.map((id) => tournament.name(id)).join(", ");
  const message = t(
    `Arrivée ou départ depuis l’appariement : ${names}. Si les parties n’ont pas commencé, appariez de nouveau.`,
    `Arrived or left since the pairing: ${names}. If play has not begun, pair again.`,
  );
  return astray.length > 0 && warning(message);
}

function progress(tournament: OpenTournament, number: number, waiting: JudgedGame[], save: () => void): View {
  const { saved, desk } = tournament;
  if (waiting.length)
    return remark(labelled(t("Tables encore en jeu", "Tables still playing"), waiting.map(({ table }) => table).join(", ")));
  const isExported = (saved.exported ?? 0) >= saved.updated;
  const advice = isExported
    ? t("Le tournoi est exporté.", "The tournament is exported.")
    : t("Exportez le tournoi, pour en garder une copie.", "Export the tournament, to keep a copy.");
  return remark(
    `${t("Tous les résultats sont là.", "All the results are in.")} ${advice}`,
    !isExported && button(t("Exporter maintenant", "Export now"), save),
    number < desk.rounds.length
      ? viewLink(tournament, `round-${number + 1}`, t("Ronde suivante", "Next round"))
      : viewLink(tournament, "standings", t("Classement final", "Final standings")),
  );
}

function pairedView(tournament: OpenTournament, round: RoundState, number: number, save: () => void): Child {
  const games = tournament.gamesOf(number);
  const waiting = games.filter(({ status }) => status === "playing" || status === "refused");
  const rows = games.map((game) => gameRow(tournament, game));
  return [
    round.can_pair_again && mismatch(tournament, round),
    progress(tournament, number, waiting, save),
    waiting.length > 0 && clockOf(tournament, number),
    actionRow(
      round.scenario && button(t("Lire les codes", "Read the codes"), () => openScanner(tournament, number), { class: "primary" }),
      viewLink(tournament, `print-${number}`, t("Imprimer", "Print")),
      viewLink(tournament, `screen-${number}`, t("Grand écran", "Large screen")),
    ),
    el("ul", { class: "saves tables" }, rows, byeRow(tournament, round, number)),
    actionRow(
      waiting.length > 0 && button(t("Échanger deux joueurs", "Swap two players"), () => openPlayerSwap(tournament, number)),
      waiting.length > 0 && button(t("Changer de table", "Change tables"), () => openTableSwap(tournament, number)),
      round.can_pair_again &&
        button(t("Apparier de nouveau", "Pair again"), () => pair(tournament, number, "pair_again"), { key: "again" }),
    ),
    round.stage && bracketView(tournament),
  ];
}

export function roundView(tournament: OpenTournament, number: number, save: () => void): Child {
  const round = tournament.round(number);
  if (!round) return undefined;
  const label = t("Modifier", "Edit");
  const edit = button(label, () => openRoundSettings(tournament, number), { "aria-label": labelled(label, roundName(number)) });
  return [
    el("header", {}, el("h2", {}, tournament.roundTitle(number)), edit),
    round.is_paired ? pairedView(tournament, round, number, save) : unpairedView(tournament, round, number),
  ];
}
