import type { Card, CardState } from "../game/shapes_gen.ts";
import { actionRow, button } from "../lib/fields.ts";
import { type Child, el, type Kept, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { cardButton, cardOf, cardText, chooser, type Pile, pileName, pilesOf, questionsOf, readCard, vetoes } from "./decks.ts";
import { type Entries, lookOf, part, playerOf, sourceAt } from "./entries.ts";
import { factGroups } from "./facts.ts";
import { signed } from "./lines.ts";
import { isPeeking, peek } from "./peek.ts";

// The cards that the players hold in the round on screen.

const placeOf = ({ deck, side }: Pile): string => `cards.${deck} ${side}`;

const leftIn = ({ scored, discarded }: CardState): number => scored || discarded;

function isOnTable(held: CardState, round: number): boolean {
  return held.drawn <= round && (!leftIn(held) || leftIn(held) >= round);
}

function stateOf(held: CardState): string {
  if (held.scored) return t(`Marquée au tour ${held.scored}`, `Scored in round ${held.scored}`);
  return t(`Défaussée au tour ${held.discarded}`, `Discarded in round ${held.discarded}`);
}

function open(entries: Entries, pile: Pile, held: CardState, card: Card): void {
  const isHeld = !leftIn(held);
  readCard(entries, card, (close) =>
    actionRow(
      held.hidden && cardButton(entries, pile, held, "reveal_card", t("Révéler", "Reveal"), close),
      isHeld && pile.redraws > 0 && cardButton(entries, pile, held, "redraw", t("En tirer une autre", "Draw another"), close),
      cardButton(entries, pile, held, "put_back", t("Remettre dans le paquet", "Put back in the deck"), close),
    ),
  );
}

function buttonsOf(entries: Entries, pile: Pile, held: CardState): Child {
  if (!pile.rules.hand) return held.hidden && cardButton(entries, pile, held, "reveal_card", t("Révéler", "Reveal"));
  if (leftIn(held)) {
    const points = held.scored > 0 && pile.side !== "" && el("b", { class: "points" }, signed(held.points));
    return [points, { ...cardButton(entries, pile, held, "take_back", t("Reprendre", "Take back")), children: ["↶"] }];
  }
  const discard = cardButton(entries, pile, held, "discard_card", t("Défausser", "Discard"));
  return [cardButton(entries, pile, held, "score_card", t("Marquer", "Score")), { ...discard, children: ["×"] }];
}

function faceDown(entries: Entries, pile: Pile, held: CardState): View {
  const words = held.card
    ? t("Carte secrète", "Secret card")
    : t("Secrète : elle reste dans la partie de son joueur", "Secret: it stays in its player’s own game");
  return el(
    "div",
    { class: "held face-down", key: held.index, "data-awaited": Boolean(pile.rules.take) },
    el("p", { class: "words" }, el("b", {}, words), leftIn(held) > 0 && el("small", {}, stateOf(held))),
    held.card ? button(t("Regarder", "Look"), () => peek(placeOf(pile)), { "data-do": "peek" }) : undefined,
    !held.card && { ...cardButton(entries, pile, held, "put_back", t("Retirer", "Remove")), children: ["×"] },
  );
}

function heldCard(entries: Entries, pile: Pile, held: CardState): View {
  const card = cardOf(pile, held.card);
  if (!card || (held.hidden && !isPeeking(placeOf(pile)))) return faceDown(entries, pile, held);
  const words = [el("b", {}, say(card.label)), el("small", {}, leftIn(held) ? stateOf(held) : cardText(card))];
  return el(
    "div",
    { class: `held ${leftIn(held) ? "played" : ""}`, key: held.index, "data-held": `${pile.deck}.${card.id}` },
    button(words, () => open(entries, pile, held, card), { class: "words", "data-do": "read" }),
    buttonsOf(entries, pile, held),
    Boolean(pile.rules.hand) && !held.discarded && factGroups(entries, questionsOf(pile, held)),
    entries.refusals.take(entries, `cards.${pile.deck}.${held.index}`),
  );
}

function hand(entries: Entries, pile: Pile, round: number): View {
  const { deck, side, rules } = pile;
  const place = placeOf(pile);
  const canSee = !rules.secret || isPeeking(place);
  const draw = button(t("Tirer", "Draw"), () => entries.act({ do: "draw", deck, side }), { "data-do": "draw" });
  const privately = button(t("Choisir en secret", "Choose in private"), () => peek(place), { "data-do": "peek" });
  const hide = rules.secret && canSee && button(t("Cacher", "Hide"), () => peek(""), { "data-do": "hide" });
  const hasRoom = pile.room > 0 && Boolean(pile.left?.length);
  // Most rounds need no more than the one button that deals to everyone.
  const isDealing =
    hasRoom && (!rules.hand || !pile.cards.some(({ drawn }) => drawn === round) || entries.unfolded.get(`${place} ${round}`));
  const goOn = (): unknown => entries.unfolded.set(`${place} ${round}`, true);
  const more = hasRoom && !isDealing && button("+", goOn, { "aria-label": t("Une autre carte", "Another card") });
  return el(
    "div",
    {
      class: `hand ${lookOf(playerOf(entries, side))}`,
      role: "group",
      "aria-label": pileName(entries, pile),
      "data-secret": place,
    },
    el(
      "div",
      { class: "dealer" },
      el("p", { class: "owner" }, pileName(entries, pile)),
      isDealing && [canSee ? chooser(entries, pile, goOn) : privately, draw],
      more,
      hide,
    ),
    vetoes(entries, pile),
    pile.cards.filter((held) => !rules.hand || isOnTable(held, round)).map((held) => heldCard(entries, pile, held)),
  );
}

/** Gives the hands that are kept for the whole game or, with byRound, those of the round on screen. */
export function hands(entries: Entries, byRound: boolean): Child {
  const { round } = entries.position;
  const piles = pilesOf(entries).filter(({ rules }) => !rules.mission && Boolean(rules.hand) === byRound);
  const waiting = piles.filter(({ room, left, cards }) => room > 0 && left?.length && !cards.some(({ drawn }) => drawn === round));
  const deal = (): void => {
    for (const [i, { deck, side }] of waiting.entries()) entries.act({ do: "draw", deck, side }, i > 0);
  };
  const dealAll =
    byRound && waiting.length > 1 && button(t("Tirer pour tous", "Draw for everyone"), deal, { class: "deal", "data-do": "deal" });
  const decks = [...new Set(piles.map(({ deck }) => deck))];
  const handOf = (pile: Pile): Kept =>
    part(entries, placeOf(pile), [pile, isPeeking(placeOf(pile)), sourceAt(entries, `cards.${pile.deck}`)], () =>
      hand(entries, pile, round),
    );
  return [dealAll, piles.map(handOf), decks.map((deck) => entries.refusals.take(entries, `cards.${deck}`))];
}
