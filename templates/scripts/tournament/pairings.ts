import { actionRow, tick } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { fingerprint } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t } from "../lib/words.ts";
import { prepareRound, roundName, roundSheets } from "../print/kit.ts";
import { Printout } from "../print/printout.ts";
import { bracketView } from "./bracket.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { seatsByName } from "./seats.ts";
import type { JudgedGame } from "./shapes_gen.ts";
import { titleOf } from "./tournaments.ts";
import { viewLink } from "./views.ts";

// A round on paper.

const bye = t("Exempt", "Bye");
const parts = { tables: t("Par table", "By table"), names: t("Par nom", "By name"), sheets: t("Feuilles de ronde", "Round sheets") };
const skipped = new Set<string>();
const printout = new Printout();

/** A round of any game has no scenario's sheet, so its tables get a slip for their totals. */
function slip(tournament: OpenTournament, game: JudgedGame): View {
  const rows = game.players.map((id) => [tournament.name(id), "", ""]);
  return el("div", { class: "result-slip" }, gridOf([`${roundName(game.round)} · Table ${game.table}`, "Total", "Signature"], rows));
}

async function sheetsOf(tournament: OpenTournament, number: number): Promise<Child> {
  const { scenario = "", army = 0, cards = null } = tournament.round(number) ?? {};
  if (!scenario)
    return el(
      "section",
      {},
      tournament.gamesOf(number).map((game) => slip(tournament, game)),
    );
  return roundSheets(await prepareRound({ scenario, army, cards }, number), tournament.rules.openings(tournament.event, number));
}

async function pagesOf(tournament: OpenTournament, number: number): Promise<Child[]> {
  const { camps = [], byes = [], stage } = tournament.round(number) ?? {};
  const page = (title: string, ...content: Child[]): View =>
    el(
      "section",
      { class: "pairings" },
      el("p", { class: "kicker" }, `${titleOf(tournament.event)} · ${title}`),
      el("h2", {}, tournament.roundTitle(number)),
      content,
    );
  const tables = tournament.gamesOf(number).map(({ table, players }) => [String(table), ...players.map((id) => tournament.name(id))]);
  const names = seatsByName(tournament, number).map(({ name, table, side, opponent }) => [
    name,
    String(table || "–"),
    side || "–",
    opponent || bye,
  ]);
  return [
    !skipped.has("tables") &&
      page(
        parts.tables,
        gridOf(["Table", ...camps.map(({ label }) => say(label))], tables),
        byes.length > 0 && el("p", {}, labelled(bye, byes.map((id) => tournament.name(id)).join(", "))),
        stage && bracketView(tournament),
      ),
    !skipped.has("names") &&
      page(parts.names, gridOf([t("Joueur", "Player"), "Table", t("Camp", "Side"), t("Adversaire", "Opponent")], names)),
    !skipped.has("sheets") && (await sheetsOf(tournament, number)),
  ];
}

export function printView(tournament: OpenTournament, round: number): Child {
  const { print, notices, pages } = printout.of(fingerprint([tournament.event, round, [...skipped]]), () => pagesOf(tournament, round));
  const boxes = Object.entries(parts).map(([part, label]) =>
    tick(label, !skipped.has(part), (on) => (on ? skipped.delete(part) : skipped.add(part))),
  );
  return [
    el("div", { class: "screen" }, boxes, actionRow(print, viewLink(tournament, `round-${round}`, t("Retour", "Back"))), notices),
    pages,
  ];
}
