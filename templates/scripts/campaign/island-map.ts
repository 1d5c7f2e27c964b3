import { el, svg, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import type { Books } from "./books.ts";
import { byID } from "./rules.ts";

type Point = [number, number];

/** The width that the maps' patterns and lettering are made for. */
const width = 600;
const lineHeight = 19;

/** The centre of a polygon's area. */
function centreOf(corners: Point[]): Point {
  let [area, x, y] = [0, 0, 0];
  for (const [i, [x1, y1]] of corners.entries()) {
    const [x2, y2] = corners[(i + 1) % corners.length] ?? [x1, y1];
    const cross = x1 * y2 - x2 * y1;
    [area, x, y] = [area + cross, x + (x1 + x2) * cross, y + (y1 + y2) * cross];
  }
  return area ? [x / (3 * area), y / (3 * area)] : (corners[0] ?? [0, 0]);
}

/** A border is a short bar halfway between two territories, pointing at both. */
function crossing([x1, y1]: Point, [x2, y2]: Point): View {
  const [x, y, length] = [(x1 + x2) / 2, (y1 + y2) / 2, Math.hypot(x2 - x1, y2 - y1) || 1];
  const [dx, dy] = [((x2 - x1) / length) * 13, ((y2 - y1) / length) * 13];
  return svg("path", { class: "crossing", d: `M${x - dx} ${y - dy}L${x + dx} ${y + dy}` });
}

function lettering(books: Books, id: string, [x, y]: Point, strengths: boolean): View[] {
  const { state, island } = books;
  const forces = state.forces.filter(({ territory }) => territory === id);
  const name = books.place(id);
  const cut = name.length > 12 ? name.lastIndexOf(" ") : -1;
  const lines = cut > 0 ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
  const beach = byID(island.territories, id)?.beach;
  const top = y - ((lines.length + (beach ? 1 : 0) + (forces.length ? 1.3 : 0) - 1) * lineHeight) / 2;
  const step = strengths ? 62 : 30;
  const chips = forces.map(({ faction, pa, hidden }, i) => {
    const at = `translate(${x + (i - (forces.length - 1) / 2) * step} ${top + (lines.length + (beach ? 1.2 : 0.2)) * lineHeight})`;
    return svg(
      "g",
      { class: `chip side-${faction + 1}${hidden ? " hiding" : ""}`, transform: at },
      svg("rect", { x: 2 - step / 2, y: -12, width: step - 4, height: 24, rx: 5 }),
      svg("text", {}, `${books.letter(faction)}${strengths ? `\u00a0${pa}` : ""}`),
    );
  });
  return [
    ...lines.map((line, i) => svg("text", { class: "tag", x, y: top + i * lineHeight }, line)),
    ...(beach ? [svg("text", { class: "note", x, y: top + lines.length * lineHeight }, t("plage", "beach"))] : []),
    ...chips,
  ];
}

/** Draws who holds what. The table beside it says the same in words. */
export function islandMap(books: Books, strengths: boolean): View {
  const { page, state } = books;
  const scale = width / page.table[0];
  const drawn = state.territories.flatMap((territory) => {
    const region = Object.hasOwn(page.territories, territory.id) ? page.territories[territory.id] : undefined;
    const corners = region?.corners.map(([x, y]): Point => [x * scale, y * scale]);
    return corners ? [{ ...territory, corners, texture: region?.texture, centre: centreOf(corners) }] : [];
  });
  const title = t("Carte de l’île", "Map of the island") + (page.schematic ? t(", notre reconstitution", ", our reconstruction") : "");
  const drawing = svg(
    "svg",
    { class: "plan island", viewBox: `0 0 ${width} ${page.table[1] * scale}`, role: "img", "aria-label": title },
    svg("rect", { class: "textured", fill: "url(#texture_sea)", width, height: page.table[1] * scale }),
    ...["shallows", "shore"].map((name) => svg("path", { class: name, d: drawn.map(({ corners }) => `M${corners.join(" ")}z`).join("") })),
    ...drawn.flatMap(({ corners, holder, texture }) => [
      svg("polygon", { class: texture ? "textured" : "table", fill: texture && `url(#texture_${texture})`, points: corners.join(" ") }),
      svg("polygon", { points: corners.join(" ") }),
      holder >= 0 && svg("polygon", { class: `zone side-${holder + 1}`, points: corners.join(" ") }),
    ]),
    ...drawn.flatMap((one, i) =>
      drawn.slice(i).flatMap((other) => (one.neighbours.includes(other.id) ? [crossing(one.centre, other.centre)] : [])),
    ),
    ...drawn.flatMap(({ id, centre }) => lettering(books, id, centre, strengths)),
  );
  const key = t("un trait relie deux voisins ; un pion en pointillé est caché.", "a bar joins neighbours; a dotted marker is in hiding.");
  return el(
    "figure",
    { class: "map" },
    drawing,
    el(
      "figcaption",
      {},
      el("p", { class: "key" }, ...state.factions.map((_, i) => books.owner(i, ` (${books.letter(i)})`))),
      el("p", { class: "aside" }, labelled(title, key)),
    ),
  );
}
