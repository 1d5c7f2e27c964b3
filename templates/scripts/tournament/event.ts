import type { JsonObject } from "../lib/record.ts";

// The event file, as `scenarium tournament` reads it. The Go rules have checked one before the desk shows it.

export type Entrant = {
  id: string;
  name?: string;
  club?: string;
  army?: string;
  from?: number;
  until?: number;
  away?: number[];
};

export type Why = { by: string; ranks?: number[]; points?: number[]; clubmates?: boolean; rematch?: boolean };

/** What is known of a game's result: its facts, totals typed at the desk, or a forfeit. */
export type Report = {
  facts?: JsonObject;
  round?: number;
  overrides?: JsonObject;
  override_lines?: JsonObject;
  referee_note?: string;
  totals?: Record<string, Record<string, string | number>>;
  winner?: string;
  forfeit?: string;
};

export type EventGame = Report & {
  table: number;
  players: Record<string, string>;
  why?: Why;
  reason?: string;
  corrections?: { was: string; reason: string }[];
};

export type EventRound = { scenario: string; army?: number; bye?: string; games?: EventGame[] };

export type Penalty = { player: string; figure: string; points: string | number; reason: string };

export type EventFile = {
  version: 1;
  /** Ties the players' codes to this event. */
  id: string;
  name: string;
  date?: string;
  seed: number;
  tables?: string | number;
  system?: string;
  minutes?: number;
  players: Entrant[];
  rounds: EventRound[];
  ranking?: { figure: string; bye?: string | number }[];
  penalties?: Penalty[];
};

export const recordKeys = ["facts", "round", "overrides", "override_lines", "referee_note"] as const;

const reportKeys = [...recordKeys, "totals", "winner", "forfeit"] as const;

export function reportOf(game: Report): Report {
  return Object.fromEntries(reportKeys.flatMap((key) => (game[key] === undefined || game[key] === null ? [] : [[key, game[key]]])));
}

export function hasResult(game: Report): boolean {
  return Boolean(game.facts ?? game.totals ?? game.forfeit);
}

export function setReport(game: EventGame, report: Report): void {
  for (const key of reportKeys) delete game[key];
  Object.assign(game, report);
}

export function isPaired(round: EventRound | undefined): boolean {
  return Boolean(round?.games?.length || round?.bye);
}

export function isStarted(round: EventRound | undefined): boolean {
  return round?.games?.some(hasResult) ?? false;
}

/** The first round, from 1, that an arrival or a departure can still change. */
export function openRound({ rounds }: EventFile): number {
  const lastPaired = rounds.findLastIndex(isPaired);
  return lastPaired < 0 || isStarted(rounds[lastPaired]) ? lastPaired + 2 : lastPaired + 1;
}

export function playsIn({ from = 1, until = Infinity, away = [] }: Entrant, round: number): boolean {
  return from <= round && round <= until && !away.includes(round);
}

export function seatedIn({ games = [], bye }: EventRound): string[] {
  return [...games.flatMap(({ players }) => Object.values(players)), ...(bye ? [bye] : [])];
}

export function gameAt(event: EventFile, round: number, table: number): EventGame | undefined {
  return event.rounds[round - 1]?.games?.find((game, i) => Number(game.table ?? i + 1) === table);
}

export function nameOf({ players }: EventFile, id: string | undefined): string {
  const player = players.find((other) => other.id.toLowerCase() === id?.toLowerCase());
  return player?.name || (id ?? "");
}

export function drop(player: Entrant, round: number): void {
  player.until = round - 1;
}

export function bringBack(player: Entrant, round: number): void {
  const missed = [];
  for (let gone = (player.until ?? round) + 1; gone < round; gone++) missed.push(gone);
  const away = [...(player.away ?? []).filter((earlier) => earlier < round), ...missed];
  delete player.until;
  delete player.away;
  if (away.length) player.away = away;
  if ((player.from ?? 1) > round) player.from = round;
}
