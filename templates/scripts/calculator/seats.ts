import type { Sheet } from "../game/shapes_gen.ts";
import { all } from "../lib/dom.ts";
import { type Entries, type Player, put } from "./entries.ts";

// Who plays, in a scenario for a varying number of players.

export function startSeats(calculator: HTMLElement, entries: Entries): void {
  for (const box of all<HTMLInputElement>("[data-plays]", calculator))
    box.addEventListener("change", () => put(entries, `absent.${box.dataset.plays}`, box.checked ? null : true));
}

/** The style sheet hides all that belongs to an absent side, in the form and on the map. */
export function showSeats(page: HTMLElement, sheet: Sheet, players: Player[]): void {
  if (!sheet.fewest_sides) return;
  for (const [i, box] of all<HTMLInputElement>("[data-plays]", page).entries()) {
    box.checked = players.some(({ id }) => id === box.dataset.plays);
    box.disabled = box.checked && players.length <= sheet.fewest_sides;
    page.classList.toggle(`without-${i + 1}`, !box.checked);
  }
  for (const totals of all(".board .totals", page)) totals.className = `totals sides-${players.length}`;
}
