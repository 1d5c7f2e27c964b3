import { openDialog, printButton } from "../lib/dialog.ts";
import { actionRow, aside, button, fold } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { remark, warning } from "../lib/notices.ts";
import { type Child, el, kept, type View } from "../lib/view.ts";
import { labelled, t, writeFigure, writeNumber } from "../lib/words.ts";
import { roundName } from "../print/kit.ts";
import { bracketView } from "./bracket.ts";
import { openExports } from "./exports.ts";
import { honourButtons, honourLists } from "./honours.ts";
import { type OpenTournament, placeOf } from "./open-tournament.ts";
import { groundsOf } from "./results.ts";
import { rankingRuling } from "./settings.ts";
import type { Gain, JudgedGame, Row } from "./shapes_gen.ts";

const labelsOf = ({ desk }: OpenTournament): string[] => desk.columns.map(({ label }) => label);

function gainName(tournament: OpenTournament, { kind, round, opponent = "", reason = "" }: Gain): string {
  const name = tournament.name(opponent);
  const kinds: Record<string, string> = {
    won: t(`Victoire contre ${name}`, `Beat ${name}`),
    drew: t(`Égalité avec ${name}`, `Drew with ${name}`),
    lost: t(`Défaite contre ${name}`, `Lost to ${name}`),
    bye: t("Exempt", "Bye"),
    walkover: t(`Forfait de ${name}`, `${name} forfeited`),
    forfeit: t(`Forfait contre ${name}`, `Forfeited to ${name}`),
  };
  return round
    ? labelled(roundName(round), kinds[kind] ?? "")
    : labelled(kind === "award" ? t("Bonus", "Award") : t("Pénalité", "Penalty"), reason);
}

function openRecord(tournament: OpenTournament, { player, figures }: Row): void {
  const { gains, games } = tournament.desk;
  const rows = gains.filter((gain) => gain.player === player).map((gain) => [gainName(tournament, gain), ...gain.figures.map(writeFigure)]);
  const grid = gridOf([t("Partie", "Game"), ...labelsOf(tournament)], [...rows, ["Total", ...figures.map(writeFigure)]]);
  const traced = (game: JudgedGame): View =>
    fold(labelled(`${placeOf(game)} (${tournament.playersLine(game)})`, game.verdict), {}, groundsOf(tournament, game));
  const played = games.filter(({ players, status }) => players.includes(player) && status !== "playing").map(traced);
  openDialog(tournament.name(player), () => [el("div", { class: "scrolls standings", tabindex: 0 }, grid), played]);
}

function podium(tournament: OpenTournament): Child {
  const { standings, rounds, started, games, prizes } = tournament.desk;
  const isOver = started === rounds.length && games.every(({ status }) => status !== "playing" && status !== "refused");
  const step = (title: string, player: string, look?: string): View =>
    el("li", { class: look }, el("small", {}, title), el("b", {}, tournament.name(player)));
  const first = standings.filter(({ rank }) => rank <= 3).map(({ rank, player }) => step(String(rank), player, `rank-${rank}`));
  const named = prizes.map(({ name, player }) => step(name, player, "prize"));
  return isOver && el("ol", { class: "podium", "aria-label": "Podium" }, first, named);
}

function table(tournament: OpenTournament): View {
  const rowOf = (row: Row): Child[] => {
    const { club, army } = tournament.player(row.player) ?? {};
    const about = el("small", {}, [club, army, row.dropped && t("a abandonné", "dropped")].filter(Boolean).join(" · "));
    const name = button(tournament.name(row.player), () => openRecord(tournament, row));
    return [String(row.rank), el("span", {}, name, about), ...row.figures.map(writeFigure)];
  };
  const grid = gridOf(["#", t("Joueur", "Player"), ...labelsOf(tournament)], tournament.desk.standings.map(rowOf));
  return el("div", { class: "scrolls standings ranked", tabindex: 0 }, grid);
}

export function standingsView(tournament: OpenTournament): Child {
  const { desk } = tournament;
  const { started: last, games, columns, rounds } = desk;
  const missing = games.filter(({ round, status }) => status === "refused" || (status === "playing" && round <= last));
  const missingByRound = [...new Set(missing.map(({ round }) => round))].map((round) => {
    const tables = missing.filter((game) => game.round === round).map(({ table }) => table);
    return `${roundName(round)}, ${tables.length > 1 ? "tables" : "table"} ${tables.join(", ")}`;
  });
  const byes = columns.filter(({ bye }) => bye).map(({ bye, label }) => `${writeNumber(bye)} ${label}`);
  const comingBye = (rounds[last]?.byes ?? []).map((id) => tournament.name(id)).join(", ");
  const counted = t(
    `L’exemption de ${comingBye} à la ronde ${last + 1} est déjà comptée.`,
    `${comingBye}’s bye in round ${last + 1} is already counted.`,
  );
  return [
    el("h2", {}, last ? t(`Classement après la ronde ${last}`, `Standings after round ${last}`) : t("Classement", "Standings")),
    comingBye && aside(counted),
    missing.length > 0 && warning(labelled(t("Résultats manquants", "Results missing"), missingByRound.join(t(" ; ", "; ")))),
    desk.remarks.map((text) => remark(text)),
    podium(tournament),
    bracketView(tournament),
    kept("standings", desk, () => table(tournament)),
    honourLists(tournament),
    aside(`${labelled(t("Une exemption vaut", "A bye is worth"), byes.join(", ") || "0")}.`),
    !desk.own_ranking && el("p", { class: "aside screen" }, rankingRuling),
    actionRow(
      printButton(),
      button("CSV", () => openExports(tournament)),
      desk.players.length > 0 && honourButtons(tournament),
    ),
  ];
}
