import { button, type Child, el } from "../lib/dom.ts";
import { actionRow, type Refused } from "../lib/fields.ts";
import type { Notices } from "../lib/notices.ts";
import { labelled, t, writeNumber, writePoints } from "../lib/words.ts";
import { armyFactOf } from "../print/kit.ts";
import { clockOf } from "./clock.ts";
import { openScanner } from "./codes.ts";
import { type EventFile, type EventRound, gameAt, isPaired, isStarted, playsIn, seatedIn } from "./event.ts";
import { changedElsewhere, roundName } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { openResult } from "./result-form.ts";
import { playersLine, resultLine } from "./results.ts";
import { openRoundSettings } from "./settings.ts";
import type { JudgedGame } from "./shapes_gen.ts";
import { lateGameButtons, openPlayerSwap, openTableSwap } from "./swaps.ts";

/** What a view can ask of the desk around it. */
export interface Desk {
  tournament: OpenTournament;
  notices: Notices;
  /** A link that opens a view in place. */
  link(view: string, label: string, look?: string): HTMLElement;
  export(): void;
}

export function roundTitle(tournament: OpenTournament, number: number): string {
  const scenario = tournament.scenarioOf(number);
  const fact = armyFactOf(scenario?.sheet);
  const size = (fact && (tournament.event.rounds[number - 1]?.army ?? fact.default)) ?? scenario?.sheet.army?.size;
  return [roundName(number), scenario?.title, size && writePoints(size, scenario?.sheet.army?.unit ?? {})].filter(Boolean).join(" · ");
}

function whyOf(tournament: OpenTournament, game: JudgedGame): string {
  const { by, ranks = [], points = [], clubmates } = gameAt(tournament.event, game.round, game.table)?.why ?? {};
  const figures = labelled(tournament.standings.columns[0]?.label ?? "", points.map(writeNumber).join(" – "));
  const reasons: Record<string, string> = {
    lot: clubmates
      ? t("Tirage au sort ; un duel entre clubs était impossible", "Drawn; clubmates could not be kept apart")
      : t("Tirage au sort", "Drawn by lot"),
    rota: t("Chacun rencontre chacun", "Everyone meets everyone"),
    hand: t("Choix de l’organisateur", "The organiser’s choice"),
    standings:
      `${labelled(t("Rangs", "Ranks"), ranks.join(" – "))} · ${figures} · ` +
      (points[0] === points[1]
        ? t("à égalité", "level")
        : t("écarts les plus petits sur toute la ronde", "smallest gaps over the whole round")),
  };
  const rematch = by === "hand" ? t("Revanche", "Rematch") : t("Revanche inévitable", "Rematch that could not be avoided");
  return [reasons[by ?? ""], game.rematch && rematch].filter(Boolean).join(" · ");
}

function pair({ tournament, notices }: Desk, number: number, again: boolean): void {
  let remarks: string[] = [];
  const edit = (event: EventFile): Refused | undefined => {
    const round = event.rounds[number - 1];
    if (!round || isStarted(round) || isPaired(round) !== again || isPaired(event.rounds[number])) return changedElsewhere();
    delete round.games;
    delete round.bye;
    if (again) event.seed = Number(event.seed) + 1;
    const { pairing, refusal } = tournament.rules.pair(event);
    if (pairing?.round !== number) return refusal ?? changedElsewhere();
    remarks = pairing.remarks;
    return void Object.assign(event, pairing.event);
  };
  const refused = tournament.change(labelled(t("Appariement", "Pairing"), roundName(number)), edit);
  notices.clear("last");
  if (refused || remarks.length) notices.warn("last", refused?.message ?? remarks.join(" "), notices.closer("last"));
}

function unpairedView(desk: Desk, number: number): Child[] {
  const { tournament } = desk;
  const { players, rounds } = tournament.event;
  if (number > 1 && !isPaired(rounds[number - 2]))
    return [el("p", {}, t(`Appariez d’abord la ronde ${number - 1}.`, `Pair round ${number - 1} first.`))];
  const present = players.filter((player) => playsIn(player, number)).length;
  const waiting = tournament.standings.games.filter(({ status }) => status === "playing").length;
  const early = labelled(t("Parties encore sans résultat", "Games still without a result"), String(waiting));
  return [
    el("p", {}, labelled(t("Joueurs présents", "Players present"), String(present))),
    waiting > 0 && el("p", { class: "notice" }, early),
    actionRow(button(t(`Apparier la ronde ${number}`, `Pair round ${number}`), () => pair(desk, number, false), { class: "primary" })),
  ];
}

function gameRow(tournament: OpenTournament, game: JudgedGame): HTMLElement {
  const label = game.status === "playing" ? t("Résultat", "Result") : t("Corriger", "Correct");
  return el(
    "li",
    { "data-status": game.status },
    el(
      "div",
      {},
      el("b", { class: "table-number" }, el("span", { class: "unseen" }, "Table "), String(game.table)),
      el(
        "div",
        {},
        el("b", {}, playersLine(tournament, game)),
        el("p", { class: "outcome" }, resultLine(tournament, game)),
        el("p", { class: "aside" }, whyOf(tournament, game)),
      ),
    ),
    button(label, () => openResult(tournament, game), {
      "aria-label": `${label}, table ${game.table}`,
      "data-focus": `result ${game.table}`,
    }),
  );
}

/** Says who is paired but has dropped, or present but not paired. */
function mismatch(tournament: OpenTournament, round: EventRound, number: number): Child {
  const seated = seatedIn(round);
  const astray = tournament.event.players.filter((player) => playsIn(player, number) !== seated.includes(player.id));
  const names = astray.map(({ id }) => tournament.name(id)).join(", ");
  const message = t(
    `Arrivée ou départ depuis l’appariement : ${names}. Si les parties n’ont pas commencé, appariez de nouveau.`,
    `Arrived or left since the pairing: ${names}. If play has not begun, pair again.`,
  );
  return astray.length > 0 && el("p", { class: "notice" }, message);
}

function progress(desk: Desk, number: number, waiting: JudgedGame[]): HTMLElement {
  const { saved, event } = desk.tournament;
  if (waiting.length) {
    const tables = waiting.map(({ table }) => table).join(", ");
    return el("p", { class: "notice calm" }, labelled(t("Tables encore en jeu", "Tables still playing"), tables));
  }
  const exported = (saved.exported ?? 0) >= saved.updated;
  const advice = exported
    ? t("Le tournoi est exporté.", "The tournament is exported.")
    : t("Exportez le tournoi, pour en garder une copie.", "Export the tournament, to keep a copy.");
  return el(
    "p",
    { class: "notice calm" },
    el("span", {}, `${t("Tous les résultats sont là.", "All the results are in.")} ${advice}`),
    !exported && button(t("Exporter maintenant", "Export now"), () => desk.export()),
    number < event.rounds.length
      ? desk.link(`round-${number + 1}`, t("Ronde suivante", "Next round"))
      : desk.link("standings", t("Classement final", "Final standings")),
  );
}

function pairedView(desk: Desk, round: EventRound, number: number): Child[] {
  const { tournament } = desk;
  const games = tournament.gamesOf(number);
  const waiting = games.filter(({ status }) => status === "playing" || status === "refused");
  const canPairAgain = !isStarted(round) && !isPaired(tournament.event.rounds[number]);
  const bye = round.bye && labelled(t("Exempt", "Bye"), tournament.name(round.bye));
  return [
    canPairAgain && mismatch(tournament, round, number),
    progress(desk, number, waiting),
    waiting.length > 0 && clockOf(tournament, number),
    actionRow(
      button(t("Lire les codes", "Read the codes"), () => openScanner(tournament, { round: number }), {
        class: "primary",
        "data-focus": "scan",
      }),
      desk.link(`print-${number}`, t("Imprimer", "Print")),
      desk.link(`screen-${number}`, t("Grand écran", "Large screen")),
    ),
    el(
      "ul",
      { class: "saves tables" },
      ...games.map((game) => gameRow(tournament, game)),
      bye && el("li", {}, el("p", {}, bye), ...lateGameButtons(tournament, number)),
    ),
    actionRow(
      waiting.length > 0 && button(t("Échanger deux joueurs", "Swap two players"), () => openPlayerSwap(tournament, number)),
      waiting.length > 0 && button(t("Changer de table", "Change tables"), () => openTableSwap(tournament, number)),
      canPairAgain && button(t("Apparier de nouveau", "Pair again"), () => pair(desk, number, true), { "data-focus": "again" }),
    ),
  ];
}

export function roundView(desk: Desk, number: number): Child[] {
  const { tournament } = desk;
  const round = tournament.event.rounds[number - 1];
  if (!round) return [];
  const edit = button(t("Modifier", "Edit"), () => openRoundSettings(tournament, number, () => undefined), {
    "aria-label": labelled(t("Modifier", "Edit"), roundName(number)),
    "data-focus": "round",
  });
  return [
    el("header", {}, el("h2", {}, roundTitle(tournament, number)), edit),
    ...(isPaired(round) ? pairedView(desk, round, number) : unpairedView(desk, number)),
  ];
}
