import { type Game, newGame } from "../game/game.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import { same } from "../lib/record.ts";

// The game tried in the playground's preview outlives each new version of the sheet, while its entries still make sense.

let tried: { shape: unknown; game: Game } | undefined;

function shapeOf({ facts = [], decks = [] }: Sheet): unknown {
  return [
    facts.map(({ id, kind, count, per_round: perRound, per_turn: perTurn }) => [id, kind, count, perRound, perTurn]),
    decks.map(({ id, take, hand, each, cards }) => [
      id,
      take,
      hand,
      each,
      cards.map((card) => [card.id, card.facts?.map((fact) => fact.id)]),
    ]),
  ];
}

export function keepTried(sheet: Sheet, game: Game): void {
  tried = { shape: shapeOf(sheet), game };
}

export function forgetTriedGame(): void {
  tried = undefined;
}

export function triedGame(sheet: Sheet): Game {
  if (!tried || !same(tried.shape, shapeOf(sheet))) return newGame(sheet.id);
  const { overrides: _, override_lines: __, ...game } = tried.game;
  return { ...game, scenario: sheet.id };
}
