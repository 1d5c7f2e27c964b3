import type { Award, Result, Sheet } from "../game/shapes_gen.ts";
import { el } from "../lib/dom.ts";
import { say, writeNumber } from "../lib/words.ts";
import type { Player } from "./entries.ts";

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export interface Tally {
  label: string;
  total: number;
  awards: Award[];
}

export function talliesOf(side: string, sheet: Sheet, result: Result): Tally[] {
  return (sheet.tracks ?? []).map(({ id, label }) => ({
    label: say(label),
    total: result.sides[side]?.[id] ?? 0,
    awards: result.lines.filter((award) => award.side === side && award.track === id),
  }));
}

/** Gives a side's figure that decides the game, if one does, then its other totals. */
export function figuresOf(side: string, sheet: Sheet, result: Result): { label: string; figure: string; decides: boolean }[] {
  const { headline, tracks = [] } = sheet;
  const minor = tracks.filter(({ id }) => id !== headline?.track);
  return [
    ...(headline ? [{ label: say(headline.label), figure: writeNumber(result.headline?.[side] ?? 0), decides: true }] : []),
    ...minor.map(({ id, label }) => ({ label: say(label), figure: String(result.sides[side]?.[id] ?? 0), decides: false })),
  ];
}

export function totalsOf(players: Player[], sheet: Sheet, result: Result): HTMLElement {
  const sideOf = ({ id, name, look }: Player): HTMLElement => {
    const figures = figuresOf(id, sheet, result).map(({ label, figure, decides }) =>
      el("span", { class: decides && "headline" }, el("b", {}, figure), ` ${label} `),
    );
    return el("p", { class: look }, el("span", { "data-name": true }, name), el("span", { class: "figures" }, ...figures));
  };
  return el("div", { class: "totals" }, ...players.map(sideOf));
}

/** Gives a table for each side, with every point won or denied and the reason. */
export function linesOf(players: Player[], sheet: Sheet, result: Result): HTMLElement[] {
  const row = ({ status, text, why, points }: Award): HTMLElement =>
    el("tr", { class: status }, el("td", {}, text, el("small", {}, why)), el("td", {}, signed(points)));
  return (sheet.tracks ? players : []).map(({ id, name, look }) =>
    el(
      "table",
      { class: `lines ${look}` },
      el("caption", { class: "owner" }, name),
      ...talliesOf(id, sheet, result).map(({ label, total, awards }) =>
        el(
          "tbody",
          {},
          ...awards.map(row),
          el("tr", { class: "total" }, el("th", { scope: "row" }, `Total · ${label}`), el("td", {}, String(total))),
        ),
      ),
    ),
  );
}
