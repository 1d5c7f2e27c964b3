import { type Child, el } from "./dom.ts";

/** Makes a table whose first column names its rows. */
export function gridOf(headings: string[], rows: Child[][]): HTMLTableElement {
  const row = ([name, ...cells]: Child[]): HTMLElement =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell)));
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, ...rows.map(row)),
  );
}
