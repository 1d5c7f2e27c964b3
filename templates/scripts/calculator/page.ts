import type { Position, Sheet } from "../game/shapes_gen.ts";
import { all } from "../lib/dom.ts";
import { dress, patch } from "../lib/patch.ts";
import { svg } from "../lib/view.ts";
import { cardName, pilesOf } from "./decks.ts";

// The generator writes a scenario's text, maps and paper sheet, and leaves slots for what follows from the game.

/** The markup of each spread's first piece, which the others copy. */
const models = new WeakMap<Element, string>();

function spread(group: SVGElement, places: [number, number][]): void {
  const model = models.get(group) ?? group.firstElementChild?.innerHTML ?? "";
  const scale = Number(group.dataset.scale);
  models.set(group, model);
  patch(
    group,
    places.map(([x, y]) => svg("g", { transform: `translate(${x * scale} ${y * scale})`, html: model })),
  );
}

/** Brings the text, the profiles and the map into line with the army size. */
function showQuantities(page: ParentNode, { setup, pieces = [], spreads = [] }: Position): void {
  const fill = (attribute: string, value: (key: string) => number | undefined): void => {
    for (const slot of all(`[${attribute}]`, page)) patch(slot, String(value(slot.getAttribute(attribute) ?? "") ?? slot.textContent));
  };
  fill("data-quantity", (name) => setup[name]);
  fill("data-piece", (i) => pieces[+i]);
  fill("data-spread-count", (number) => spreads[+number - 1]?.length);
  for (const group of all<SVGElement>("[data-spread]", page)) spread(group, spreads[Number(group.dataset.spread)] ?? []);
}

/** Shows the map, pieces and lines of the cards in play. Once a deck has given its cards, its others leave the text. */
function showCards(page: ParentNode, sheet: Sheet, position: Position): void {
  const piles = pilesOf({ sheet, position });
  const inPlay = piles.flatMap(({ deck, cards }) =>
    cards.filter(({ hidden, scored, discarded }) => !hidden && !scored && !discarded).map(({ card }) => `${deck}.${card}`),
  );
  for (const part of all("[data-card]", page)) part.toggleAttribute("hidden", !inPlay.includes(part.dataset.card ?? ""));
  for (const card of all("[data-candidate]", page)) {
    const name = card.dataset.candidate ?? "";
    const isSettled = piles.every(({ deck, room }) => !name.startsWith(`${deck}.`) || room <= 0);
    dress(card, { hidden: isSettled && !inPlay.includes(name), "data-in-play": inPlay.includes(name) });
  }
  for (const slot of all("[data-drawn]", page)) {
    const shared = piles.filter(({ deck }) => deck === slot.dataset.drawn);
    patch(slot, shared.flatMap((pile) => pile.cards.filter(({ hidden }) => !hidden).map(({ card }) => cardName(pile, card))).join(", "));
  }
}

/** The style sheet hides all that belongs to an absent side. */
function showSides(page: HTMLElement, { sides }: Sheet, present: string[]): void {
  for (const [i, { id }] of sides.entries()) page.classList.toggle(`without-${i + 1}`, !present.includes(id));
}

export function showPosition(page: HTMLElement, sheet: Sheet, position: Position, present: string[]): void {
  showQuantities(page, position);
  showCards(page, sheet, position);
  showSides(page, sheet, present);
}
