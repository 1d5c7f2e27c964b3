import { openDialog, printButton } from "../lib/dialog.ts";
import { button, type Child, el } from "../lib/dom.ts";
import { actionRow, fieldRow, keyed, numberField, type Refused, selectField, submitButton } from "../lib/fields.ts";
import { saveFile } from "../lib/files.ts";
import { gridOf } from "../lib/grid.ts";
import { same } from "../lib/record.ts";
import { labelled, lang, t, writeNumber } from "../lib/words.ts";
import { csvOf } from "./csv.ts";
import { type Entrant, isStarted, type Penalty } from "./event.ts";
import { ask, changedElsewhere, needsReason, reasonField, roundName, saveLabel } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { groundsOf, placeOf, playersLine, resultLine } from "./results.ts";
import { rankingRuling } from "./settings.ts";
import type { Gain, Row } from "./shapes_gen.ts";
import { fileNameOf } from "./tournaments.ts";

const writeFigure = (figure: number): string => writeNumber(figure).replace("-", "−");
const labelsOf = ({ standings }: OpenTournament): string[] => standings.columns.map(({ label }) => label);
const entrant = ({ event }: OpenTournament, id: string): Partial<Entrant> => event.players.find((player) => player.id === id) ?? {};

function gainName(tournament: OpenTournament, { kind, round, opponent, reason }: Gain): string {
  const name = tournament.name(opponent);
  const kinds: Record<string, string> = {
    won: t(`Victoire contre ${name}`, `Beat ${name}`),
    drew: t(`Égalité avec ${name}`, `Drew with ${name}`),
    lost: t(`Défaite contre ${name}`, `Lost to ${name}`),
    bye: t("Exempt", "Bye"),
    walkover: t(`Forfait de ${name}`, `${name} forfeited`),
    forfeit: t(`Forfait contre ${name}`, `Forfeited to ${name}`),
  };
  return round ? labelled(roundName(round), kinds[kind] ?? "") : labelled(t("Pénalité", "Penalty"), reason ?? "");
}

function openPlayerRecord(tournament: OpenTournament, { player, figures }: Row): void {
  const { gains, games } = tournament.standings;
  const rows = gains.filter((gain) => gain.player === player).map((gain) => [gainName(tournament, gain), ...gain.figures.map(writeFigure)]);
  const played = games.filter(({ players, status }) => players.includes(player) && status !== "playing");
  openDialog(
    tournament.name(player),
    el(
      "div",
      { class: "scrolls standings", tabindex: 0 },
      gridOf([t("Partie", "Game"), ...labelsOf(tournament)], [...rows, ["Total", ...figures.map(writeFigure)]]),
    ),
    ...played.map((game) => {
      const summary = labelled(`${placeOf(game)} (${playersLine(tournament, game)})`, resultLine(tournament, game));
      return el("details", { class: "fold" }, el("summary", {}, summary), ...groundsOf(tournament, game));
    }),
  );
}

function openPenalty(tournament: OpenTournament): void {
  const { event, standings } = tournament;
  const player = selectField(
    t("Joueur", "Player"),
    event.players.map(({ id }): [string, string] => [id, tournament.name(id)]).sort(([, a], [, b]) => a.localeCompare(b)),
  );
  const figure = selectField(
    t("Critère", "Figure"),
    standings.columns.map(({ id, label }) => [id, label]),
  );
  const points = keyed("points", numberField(t("Points retirés", "Points taken off"), 1));
  const reason = reasonField();
  const title = t("Pénalité", "Penalty");
  const send = (): Refused | undefined =>
    tournament.change(labelled(title, tournament.name(player.value())), (own) => {
      own.penalties = [
        ...(own.penalties ?? []),
        { player: player.value(), figure: figure.value(), points: points.value(), reason: reason.value() },
      ];
      return reason.value() ? undefined : needsReason();
    });
  ask(title, send, fieldRow(player, figure, points), fieldRow(reason), actionRow(submitButton(saveLabel())));
}

function penaltyRow(tournament: OpenTournament, penalty: Penalty): HTMLElement {
  const { columns, unused } = tournament.standings;
  const figure = [...columns, ...unused].find(({ id }) => id === penalty.figure) ?? columns[0];
  const text = labelled(`${tournament.name(penalty.player)}, −${penalty.points} ${figure?.label}`, penalty.reason ?? "");
  const lift = (): void =>
    void tournament.change(labelled(t("Pénalité levée", "Penalty lifted"), tournament.name(penalty.player)), ({ penalties = [] }) => {
      const at = penalties.findIndex((other) => same(other, penalty));
      return at < 0 ? changedElsewhere() : void penalties.splice(at, 1);
    });
  return el("li", {}, el("p", {}, text), button(t("Lever", "Lift"), lift, { class: "screen" }));
}

function saveCSV(tournament: OpenTournament): void {
  const headings = [t("Rang", "Rank"), t("Joueur", "Player"), "Club", t("Armée", "Army"), ...labelsOf(tournament)];
  const rows = tournament.standings.standings.map(({ rank, player, figures }) => {
    const { club, army } = entrant(tournament, player);
    return [rank, tournament.name(player), club ?? "", army ?? "", ...figures];
  });
  saveFile(`${fileNameOf(tournament.event)}.csv`, csvOf([headings, ...rows], lang === "fr"), "text/csv");
}

export function standingsView(tournament: OpenTournament): Child[] {
  const { event, standings } = tournament;
  const last = event.rounds.findLastIndex(isStarted) + 1;
  const missing = standings.games.filter(({ round, status }) => status === "refused" || (status === "playing" && round <= last));
  const rows = standings.standings.map((row) => {
    const { club, army } = entrant(tournament, row.player);
    const name = button(tournament.name(row.player), () => openPlayerRecord(tournament, row), { "data-focus": row.player });
    return [
      String(row.rank),
      el("span", {}, name, el("small", {}, [club, army].filter(Boolean).join(" · "))),
      ...row.figures.map(writeFigure),
    ];
  });
  const byes = standings.columns.filter(({ bye }) => bye).map(({ bye, label }) => `${writeNumber(bye)} ${label}`);
  const comingBye = tournament.name(event.rounds[last]?.bye);
  const counted = t(
    `L’exemption de ${comingBye} à la ronde ${last + 1} est déjà comptée.`,
    `${comingBye}’s bye in round ${last + 1} is already counted.`,
  );
  return [
    el("h2", {}, last ? t(`Classement après la ronde ${last}`, `Standings after round ${last}`) : t("Classement", "Standings")),
    comingBye && el("p", { class: "aside" }, counted),
    missing.length > 0 &&
      el("p", { class: "notice" }, labelled(t("Résultats manquants", "Results missing"), missing.map(placeOf).join(t(" ; ", "; ")))),
    el("div", { class: "scrolls standings ranked", tabindex: 0 }, gridOf(["#", t("Joueur", "Player"), ...labelsOf(tournament)], rows)),
    Boolean(event.penalties?.length) && el("h3", {}, t("Pénalités", "Penalties")),
    el("ul", { class: "saves" }, ...(event.penalties ?? []).map((penalty) => penaltyRow(tournament, penalty))),
    el("p", { class: "aside" }, `${labelled(t("Une exemption vaut", "A bye is worth"), byes.join(", ") || "0")}.`),
    !event.ranking && el("p", { class: "aside screen" }, rankingRuling()),
    actionRow(
      printButton(),
      button("CSV", () => saveCSV(tournament)),
      rows.length > 0 && button(t("Pénalité", "Penalty"), () => openPenalty(tournament)),
    ),
  ];
}
