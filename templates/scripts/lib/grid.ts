import { type Child, el, type View } from "./view.ts";

/** Makes a table whose first column names its rows. */
export function gridOf(headings: Child[], rows: Child[][], caption?: string): View {
  const row = ([name, ...cells]: Child[]): View =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      cells.map((cell) => el("td", {}, cell)),
    );
  return el(
    "table",
    {},
    caption && el("caption", {}, caption),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        headings.map((heading) => el("th", { scope: "col" }, heading)),
      ),
    ),
    el("tbody", {}, rows.map(row)),
  );
}
