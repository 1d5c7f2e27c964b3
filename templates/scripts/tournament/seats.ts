import { say } from "../lib/words.ts";
import type { OpenTournament } from "./open-tournament.ts";

/** Where a player is in a round. With a bye, the table is 0. */
export interface Seat {
  id: string;
  name: string;
  table: number;
  /** "" in a round of any game. */
  side: string;
  opponent: string;
}

export function seatsByName(tournament: OpenTournament, number: number): Seat[] {
  const { camps, byes = [], scenario } = tournament.round(number) ?? {};
  const seated = tournament.gamesOf(number).flatMap(({ table, players }) =>
    players.map((id, i) => ({
      id,
      name: tournament.name(id),
      table,
      side: scenario ? say(camps?.[i]?.label ?? {}) : "",
      opponent: tournament.name(players[1 - i] ?? ""),
    })),
  );
  const resting = byes.map((id) => ({ id, name: tournament.name(id), table: 0, side: "", opponent: "" }));
  return [...seated, ...resting].sort((a, b) => a.name.localeCompare(b.name));
}
