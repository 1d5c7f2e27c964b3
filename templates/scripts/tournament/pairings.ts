import { button, type Child, el } from "../lib/dom.ts";
import { actionRow, flagField } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { labelled, messageOf, say, t } from "../lib/words.ts";
import { prepareRounds, roundSheets } from "../print/kit.ts";
import { clockOf } from "./clock.ts";
import { roundName } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { namesAt } from "./results.ts";
import { type Desk, roundTitle } from "./round.ts";
import { titleOf } from "./tournaments.ts";

// A round as the players see it: on a large screen, or on paper.

const byeWord = (): string => t("Exempt", "Bye");

/** Gives each player's name, table, side and opponent, by name. */
function seatsByName(tournament: OpenTournament, round: number): string[][] {
  const sides = tournament.scenarioOf(round)?.sheet.sides ?? [];
  const bye = tournament.event.rounds[round - 1]?.bye;
  const seats = tournament
    .gamesOf(round)
    .flatMap(({ table, players }) =>
      players.map((id, i) => [tournament.name(id), String(table), say(sides[i]?.label ?? {}), tournament.name(players[1 - i])]),
    );
  return [...seats, ...(bye ? [[tournament.name(bye), "–", "–", byeWord()]] : [])].sort(([a = ""], [b = ""]) => a.localeCompare(b));
}

export function screenView(desk: Desk, round: number): Child[] {
  const { tournament } = desk;
  const seats = seatsByName(tournament, round);
  const done = tournament.gamesOf(round).flatMap(({ table, status }) => (status === "playing" ? [] : String(table)));
  const seat = ([name, table = "", side, opponent]: string[]): HTMLElement =>
    el(
      "li",
      { class: done.includes(table) && "gone" },
      el("b", { class: "table-number" }, table),
      el("span", {}, el("b", {}, name), el("small", {}, table === "–" ? opponent : `${side} · ${t("contre", "against")} ${opponent}`)),
    );
  const size = seats.length > 64 ? "crowded" : seats.length > 24 ? "busy" : "";
  const fill = button(t("Plein écran", "Full screen"), () => document.documentElement.requestFullscreen().catch(() => undefined));
  return [
    el(
      "section",
      { class: `large-screen ${size}` },
      el(
        "header",
        {},
        el("div", {}, el("p", { class: "kicker" }, titleOf(tournament.event)), el("h2", {}, roundTitle(tournament, round))),
        clockOf(tournament, round),
      ),
      el("ul", {}, ...seats.map(seat)),
      actionRow(desk.link(`round-${round}`, t("Retour", "Back")), document.fullscreenEnabled && fill),
    ),
  ];
}

function pairingPages(tournament: OpenTournament, round: number): HTMLElement[] {
  const sides = tournament.scenarioOf(round)?.sheet.sides.slice(0, 2) ?? [];
  const bye = tournament.event.rounds[round - 1]?.bye;
  const page = (title: string, ...content: Child[]): HTMLElement =>
    el(
      "section",
      { class: "pairings" },
      el("p", { class: "kicker" }, `${titleOf(tournament.event)} · ${title}`),
      el("h2", {}, roundTitle(tournament, round)),
      ...content,
    );
  const tables = tournament.gamesOf(round).map(({ table, players }) => [String(table), ...players.map((id) => tournament.name(id))]);
  return [
    page(
      t("Par table", "By table"),
      gridOf(["Table", ...sides.map(({ label }) => say(label))], tables),
      bye && el("p", {}, labelled(byeWord(), tournament.name(bye))),
    ),
    page(
      t("Par nom", "By name"),
      gridOf([t("Joueur", "Player"), "Table", t("Camp", "Side"), t("Adversaire", "Opponent")], seatsByName(tournament, round)),
    ),
  ];
}

async function sheetPages(tournament: OpenTournament, number: number): Promise<HTMLElement[]> {
  const { event } = tournament;
  const army = Number(event.rounds[number - 1]?.army);
  const [round] = await prepareRounds([{ scenario: tournament.scenarioOf(number)?.sheet.id ?? "", ...(army && { army }) }]);
  const seatings = tournament.gamesOf(number).map((game) => ({ table: game.table, names: namesAt(tournament, game), event: event.id }));
  return round ? roundSheets({ ...round, number, name: roundName(number) }, seatings) : [];
}

export function printView(desk: Desk, round: number): Child[] {
  const { tournament } = desk;
  const printout = el("div", { class: "printout" });
  const control = button(t("Imprimer", "Print"), () => print(), { class: "primary", disabled: true });
  const boxes = [t("Par table", "By table"), t("Par nom", "By name"), t("Feuilles de ronde", "Round sheets")].map((label) =>
    flagField(label, true),
  );
  const fill = (sheets: HTMLElement[]): void => {
    const parts = [...pairingPages(tournament, round).map((page) => [page]), sheets];
    const showTicked = (): void => printout.replaceChildren(...parts.filter((_, i) => boxes[i]?.value()).flat());
    for (const box of boxes) box.control.addEventListener("change", showTicked);
    showTicked();
    control.disabled = false;
  };
  sheetPages(tournament, round).then(fill, (error: unknown) => desk.notices.warn("last", messageOf(error)));
  return [
    el(
      "div",
      { class: "screen" },
      ...boxes.map(({ label }) => label),
      actionRow(control, desk.link(`round-${round}`, t("Retour", "Back"))),
    ),
    printout,
  ];
}
