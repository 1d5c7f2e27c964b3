import type { Position } from "../game/shapes_gen.ts";
import { all, setText } from "../lib/dom.ts";

/** The first piece of each spread, kept for when a smaller army leaves none to copy. */
const models = new WeakMap<Element, Element>();

function spread(group: SVGElement, places: [number, number][]): void {
  const model = models.get(group) ?? group.firstElementChild;
  if (!model || group.dataset.places === String(places)) return;
  models.set(group, model);
  group.dataset.places = String(places);
  const scale = Number(group.dataset.scale);
  group.replaceChildren(
    ...places.map(([x, y]) => {
      const piece = model.cloneNode(true) as Element;
      piece.setAttribute("transform", `translate(${x * scale} ${y * scale})`);
      return piece;
    }),
  );
}

/** Brings the text, the profiles and the map into line with the army size. */
export function showQuantities(page: ParentNode, position: Position): void {
  const fill = (attribute: string, value: (key: string) => number | undefined): void => {
    for (const element of all(`[${attribute}]`, page))
      setText(element, String(value(element.getAttribute(attribute) ?? "") ?? element.textContent));
  };
  fill("data-quantity", (name) => position.setup[name]);
  fill("data-piece", (i) => position.pieces[+i]);
  fill("data-spread-count", (number) => position.spreads[+number - 1]?.length);
  for (const group of all<SVGElement>("[data-spread]", page)) spread(group, position.spreads[Number(group.dataset.spread)] ?? []);
}
