import type { Result, Sheet } from "../game/shapes_gen.ts";
import { all, setHidden, setText } from "../lib/dom.ts";
import { asText } from "../lib/record.ts";
import { labelled, say, writeNumber } from "../lib/words.ts";
import { type Entries, type Player, pathAround } from "./entries.ts";

/** Gives what the game is worth in a tournament, but for the figures that are tracks, which the totals show. */
export function rankingLines(players: Player[], sheet: Sheet, { ranking }: Result): string[] {
  const figures = (sheet.ranking?.figures ?? []).filter(({ value }) => value && !sheet.tracks?.some(({ id }) => id === value.name));
  const own = (figure: string): string =>
    players.map(({ id, name }) => `${name} ${writeNumber(ranking?.[id]?.[figure] ?? 0).replace("-", "−")}`).join(", ");
  return ranking ? figures.map(({ id, label }) => labelled(say(label), own(id))) : [];
}

export function showRanking(calculator: HTMLElement, entries: Entries, lines: string[]): void {
  for (const place of all("[data-ranking]", calculator)) setText(place, lines.join(". "));
  for (const control of all("[data-do=losses]", calculator))
    setHidden(control, !asText(entries.get(`armies.${pathAround(control).split(".").at(-1)}.text`)).trim());
}
