import { queryOf } from "../game/invitation.ts";
import { scenarioAt } from "../game/sheets.ts";
import { actionRow, button } from "../lib/fields.ts";
import { Later } from "../lib/later.ts";
import { qrCode } from "../lib/qr.ts";
import { valueAt } from "../lib/record.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { bracketView } from "./bracket.ts";
import { clockOf } from "./clock.ts";
import { type Line, linksTo } from "./notice.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { type Seat, seatsByName } from "./seats.ts";
import { titleOf } from "./tournaments.ts";
import { viewLink } from "./views.ts";

// A round on a large screen.

const shownFor = 8000; // ms
const notices = new Later<Awaited<ReturnType<typeof linksTo>>>();
let timer = 0;

async function noticeOf(tournament: OpenTournament, round: number): ReturnType<typeof linksTo> {
  const { desk, event, saved } = tournament;
  const { scenario = "" } = tournament.round(round) ?? {};
  const sheet = scenario ? (await scenarioAt(scenario)).sheet : undefined;
  const queries = new Map(
    sheet ? tournament.rules.openings(event, round).map((game) => [valueAt(game, "event.table"), queryOf(sheet, game)]) : [],
  );
  const isOwn = ([name]: [string, string]): boolean => name === "table" || name === "players" || name.startsWith("names.");
  const part = (query: URLSearchParams | undefined, own: boolean): string =>
    String(new URLSearchParams([...(query ?? [])].filter((pair) => isOwn(pair) === own)));
  const seats = seatsByName(tournament, round);
  const absent = desk.players.filter(({ id }) => !seats.some((seat) => seat.id === id));
  const everyone = [...seats, ...absent.map(({ id, shown }) => ({ id, name: shown, table: -1, side: "", opponent: "" }))];
  const lineOf = ({ id, name, table, side, opponent }: Seat): Line => {
    const { rank = 0, figures = [] } = (desk.started > 0 && desk.standings.find(({ player }) => player === id)) || {};
    return [name, table, side, opponent, rank, figures, part(queries.get(table), true)];
  };
  return linksTo({
    version: 1,
    event: desk.id,
    name: titleOf(event),
    round,
    title: tournament.roundTitle(round),
    time: saved.updated,
    scenario,
    query: part([...queries.values()][0], false),
    columns: desk.columns.map(({ label }) => label),
    lines: everyone.toSorted((a, b) => a.name.localeCompare(b.name)).map(lineOf),
  });
}

function codeInTurn(tournament: OpenTournament, round: number): Child {
  const { value: parts = [] } = notices.get(`${round} ${tournament.saved.updated}`, () => noticeOf(tournament, round));
  const turn = Math.floor(Date.now() / shownFor) % parts.length;
  const { link, lines = [] } = parts[turn] ?? {};
  clearTimeout(timer);
  if (parts.length > 1) timer = window.setTimeout(() => redraw(), shownFor - (Date.now() % shownFor));
  const range = parts.length > 1 && el("b", {}, `${lines[0]?.[0]} → ${lines.at(-1)?.[0]} (${turn + 1}/${parts.length})`);
  const caption = el("figcaption", {}, t("Votre table, sur votre téléphone", "Your table, on your phone"), range);
  return link && el("figure", { class: "notice-code", "data-link": link }, qrCode(link), caption);
}

export function screenView(tournament: OpenTournament, round: number): Child {
  const seats = seatsByName(tournament, round);
  const done = tournament.gamesOf(round).flatMap(({ table, status }) => (status === "playing" ? [] : table));
  const seatOf = ({ id, name, table, side, opponent }: Seat): View => {
    const about = table ? [side, `${t("contre", "against")} ${opponent}`].filter(Boolean).join(" · ") : t("Exempt", "Bye");
    const number = el("b", { class: "table-number" }, String(table || "–"));
    return el("li", { key: id, class: done.includes(table) && "gone" }, number, el("span", {}, el("b", {}, name), el("small", {}, about)));
  };
  const size = seats.length > 64 ? "crowded" : seats.length > 24 ? "busy" : "";
  const fill = button(t("Plein écran", "Full screen"), () => document.documentElement.requestFullscreen().catch(() => undefined));
  const title = el("div", {}, el("p", { class: "kicker" }, titleOf(tournament.event)), el("h2", {}, tournament.roundTitle(round)));
  const tables = el("div", {}, tournament.round(round)?.stage && bracketView(tournament), el("ul", {}, seats.map(seatOf)));
  return el(
    "section",
    { class: `large-screen ${size}` },
    el("header", {}, title, clockOf(tournament, round)),
    el("div", { class: "hall" }, tables, codeInTurn(tournament, round)),
    actionRow(viewLink(tournament, `round-${round}`, t("Retour", "Back")), document.fullscreenEnabled && fill),
  );
}
