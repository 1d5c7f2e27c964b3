import { pageURL } from "../lib/addresses.ts";
import { isObject, type JsonObject, same, valueAt } from "../lib/record.ts";
import { newID, read, write } from "../lib/storage.ts";
import type { Text } from "../lib/words.ts";
import { type Saved, Shelf } from "../store/shelf.ts";
import { type Game, readGame } from "./game.ts";
import type { Action, Position, Sheet, Verdict } from "./shapes_gen.ts";
import { readSteps, type Step } from "./steps.ts";

/** What a calculator last showed. */
export interface Shown {
  lang: string;
  verdict: Verdict;
  position: Position;
}

export interface CampaignBattle {
  page: string;
  id: string;
  /** Starts with the day and the territory's id. */
  battle: string;
  territory?: Text;
  /** The game as the campaign filled it in. */
  start?: Game;
  /** When the referee last took its result, or chose to keep another. */
  recorded?: number;
}

export interface EarlierAct {
  id: string;
  /** The facts and names that it last handed over. */
  handed: JsonObject;
  /** A correction of it has changed this game, or leaves it unsettled, since the players last looked. */
  news?: "corrected" | "unsettled";
}

export interface SavedGame extends Saved {
  game: Game;
  undo: Step[];
  redo: Step[];
  shown?: Shown;
  /** Taps that were made before the rules arrived. */
  waiting?: Action[];
  /** The query of the round sheet that opened it. */
  invited?: string;
  /** Someone else's game. */
  received?: boolean;
  campaign?: CampaignBattle;
  follows?: EarlierAct;
}

/** The first release's battles did not say whether they were played, so their steps tell. */
function withPlayed(game: Game, undo: Step[]): Game {
  if (typeof game.played === "boolean") return game;
  return { ...game, played: undo.some(({ changes }) => changes.some(([path]) => /^(facts|overrides)\./.test(String(path)))) };
}

export const games = new Shelf<SavedGame>("game", ({ game, undo, redo, shown, waiting, invited, received, campaign, follows }) => ({
  game: isObject(campaign) ? withPlayed(readGame(game), readSteps(undo)) : readGame(game),
  undo: readSteps(undo),
  redo: readSteps(redo),
  ...(Array.isArray(valueAt(shown ?? null, "verdict.players")) && { shown: shown as unknown as Shown }),
  ...(Array.isArray(waiting) && { waiting: waiting.filter(isObject) as unknown as Action[] }),
  ...(typeof invited === "string" && { invited }),
  ...(received === true && { received }),
  ...(isObject(campaign) && {
    campaign: { ...campaign, page: String(campaign.page), id: String(campaign.id), battle: String(campaign.battle) },
  }),
  ...(isObject(follows) && isObject(follows.handed) && { follows: { ...follows, id: String(follows.id), handed: follows.handed } }),
}));

export function newSavedGame(game: Game, rest: Partial<SavedGame> = {}): SavedGame {
  return { version: 1, id: newID(), updated: Date.now(), game, undo: [], redo: [], ...rest };
}

/** A game from elsewhere never replaces one, and is not kept twice. */
export function receive(game: Game): SavedGame {
  return games.list().find((saved) => saved.received && same(saved.game, game)) ?? newSavedGame(game, { received: true });
}

export function gameURL({ id, game }: SavedGame): string {
  return `${pageURL(game.scenario)}?game=${encodeURIComponent(id)}#calculator`;
}

/** The game that a scenario's page opens with. */
export function currentID({ id, aliases = [] }: Sheet): string | undefined {
  return [id, ...aliases].flatMap((scenario) => read(`current:${scenario}`) ?? [])[0];
}

/** A received game and a campaign's battle open only when they are asked for. */
export function isOwn({ received, campaign }: SavedGame): boolean {
  return !received && !campaign;
}

export function makeCurrent(saved: SavedGame): void {
  const key = `current:${saved.game.scenario}`;
  if (isOwn(saved) && read(key) !== saved.id) write(key, saved.id);
}
