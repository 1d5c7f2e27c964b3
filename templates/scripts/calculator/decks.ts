import type { Card, CardState, Deck, DeckState, Sheet } from "../game/shapes_gen.ts";
import { openDialog } from "../lib/dialog.ts";
import { aside, button, choice, type Options } from "../lib/fields.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t } from "../lib/words.ts";
import { type Entries, playerOf } from "./entries.ts";
import { type Asked, askedAt } from "./facts.ts";
import { signed } from "./lines.ts";

// What a mission and a hand have in common.

/** One copy of a deck. */
export interface Pile extends DeckState {
  rules: Deck;
  cards: CardState[];
}

export function pilesOf({ sheet, position }: Pick<Entries, "sheet" | "position">): Pile[] {
  return (position.decks ?? []).flatMap((state) => {
    const rules = sheet.decks?.find(({ id }) => id === state.deck);
    return rules ? [{ ...state, rules, cards: state.cards ?? [] }] : [];
  });
}

export const hasMission = ({ decks = [] }: Sheet): boolean => decks.some(({ mission }) => mission);

export const cardOf = ({ rules }: Pile, id: string): Card | undefined => rules.cards.find((card) => card.id === id);

export const cardName = (pile: Pile, id: string): string => say(cardOf(pile, id)?.label ?? {});

export function pileName(entries: Entries, { rules, side }: Pile): string {
  return [say(rules.label), playerOf(entries, side)?.name].filter(Boolean).join(", ");
}

export function questionsOf(pile: Pile, { card, index }: CardState): Asked[] {
  return askedAt(`cards.${pile.deck}.${index}.facts.`, cardOf(pile, card)?.facts);
}

/** The questions of the cards that are in play, in the open, for the whole game. */
export function lastingQuestions(entries: Entries): Asked[] {
  const named = (pile: Pile, held: CardState): Asked[] =>
    questionsOf(pile, held).map(({ fact, path }) => {
      const owner = playerOf(entries, pile.side);
      return { path, fact: owner ? { ...fact, label: { en: `${say(fact.label)} (${owner.name})` } } : fact };
    });
  const lasting = pilesOf(entries).filter(({ rules }) => rules.take);
  return lasting.flatMap((pile) => pile.cards.filter(({ hidden }) => !hidden).flatMap((held) => named(pile, held)));
}

export function cardText({ text, lines = [] }: Card): string {
  return say(text ?? {}) || lines.map((line) => say(line.text)).join(" · ");
}

export function readCard({ sheet }: Entries, card: Card, actions: (close: () => void) => Child): void {
  const line = ({ points, text, track }: NonNullable<Card["lines"]>[0]): View => {
    const unit = say(sheet.tracks?.find(({ id }) => id === track)?.label ?? {});
    const worth = points?.op === "number" ? signed(points.n ?? 0) : "";
    return el("li", {}, el("b", {}, `${worth} `, el("small", {}, unit)), " ", el("span", {}, say(text)));
  };
  const text = say(card.text ?? {});
  openDialog(say(card.label), (close) => [
    text && el("p", {}, text),
    el("ul", { class: "conditions" }, card.lines?.map(line)),
    actions(close),
  ]);
}

export function cardButton(entries: Entries, pile: Pile, held: CardState, kind: string, label: string, after?: () => void): View {
  const press = (): void => {
    after?.();
    entries.act({ do: kind, deck: pile.deck, index: held.index, card: held.card });
  };
  const name = cardName(pile, held.card);
  return button(label, press, { "data-do": kind, key: kind, "aria-label": name ? labelled(label, name) : label });
}

const optionsOf = (pile: Pile, first: string): Options => [
  ["", first],
  ...(pile.left ?? []).map((id): Options[0] => [id, cardName(pile, id)]),
];

/** For players who draw real cards, or agree on one. */
export function chooser(entries: Entries, pile: Pile, chosen?: () => unknown): Child {
  const { deck, side, left = [] } = pile;
  const choose = (card: string): void => {
    entries.act({ do: "choose", deck, side, card });
    chosen?.();
  };
  const label = t("Choisir…", "Choose…");
  const attributes = { "data-do": "choose", "aria-label": `${label} ${pileName(entries, pile)}` };
  return left.length > 0 && choice(optionsOf(pile, label), "", choose, attributes);
}

export function vetoes(entries: Entries, pile: Pile): Child {
  const { deck, vetoes: sides = [], left = [], aside: struck = [], room } = pile;
  const striker = (side: string): View => {
    const label = t(`${playerOf(entries, side)?.name} écarte…`, `${playerOf(entries, side)?.name} strikes…`);
    const attributes = { "data-do": "veto", "aria-label": `${label} ${say(pile.rules.label)}`, key: side };
    return choice(optionsOf(pile, label), "", (card) => entries.act({ do: "veto", deck, side, card }), attributes);
  };
  const strikers = left.length > room ? sides.filter((side) => !pile.side || side === pile.side) : [];
  const names = pile.rules.secret ? [] : struck.map((id) => cardName(pile, id));
  return [
    strikers.length > 0 && el("div", { class: "row" }, strikers.map(striker)),
    names.length > 0 && aside(labelled(t("Écarté", "Set aside"), names.join(", "))),
  ];
}
