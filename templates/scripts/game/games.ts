import { pageURL } from "../lib/addresses.ts";
import { isObject, type JsonObject, same, valueAt } from "../lib/record.ts";
import { newID, read, write } from "../lib/storage.ts";
import type { Text } from "../lib/words.ts";
import { type Saved, Shelf } from "../store/shelf.ts";
import { type Game, isSetUp, keysAt, readGame } from "./game.ts";
import type { Result, Sheet } from "./shapes_gen.ts";
import { readSteps, type Step } from "./steps.ts";

/** The last score. It is stale while an entry is refused, or not yet scored. */
export type Summary = Pick<Result, "outcome" | "leaders" | "sides" | "headline"> & { stale?: boolean };

export interface CampaignBattle {
  page: string;
  id: string;
  /** Starts with the day and the territory's id. */
  battle: string;
  territory?: Text;
  /** The game as the campaign filled it in. */
  start?: Game;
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
  summary?: Summary;
  /** Someone else's game. */
  received?: boolean;
  campaign?: CampaignBattle;
  follows?: EarlierAct;
}

export const games = new Shelf<SavedGame>("game", ({ game, undo, redo, summary, received, campaign, follows }) => ({
  game: readGame(game),
  undo: readSteps(undo),
  redo: readSteps(redo),
  ...(isObject(summary) && isObject(summary.sides) && Array.isArray(summary.leaders) && { summary: summary as unknown as Summary }),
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

export function summaryOf({ outcome, leaders, sides, headline }: Result): Summary {
  return { outcome, leaders, sides, ...(headline && { headline }) };
}

/** A campaign fills facts in before play. Its first battles had no "played", so their steps tell. */
export function isBattlePlayed({ game, undo }: SavedGame): boolean {
  if (typeof game.played === "boolean") return game.played;
  return undo.some(({ changes }) => changes.some(([path]) => /^(facts|overrides)\./.test(path)));
}

/** A game that nobody has touched has a score, but no result to announce. */
export function isPlayed(saved: SavedGame, sheet: Sheet): boolean {
  const { game, campaign } = saved;
  if (campaign || typeof game.played === "boolean") return isBattlePlayed(saved);
  const revealed = keysAt(game, "secrets").some((id) =>
    keysAt(game, `secrets.${id}`).some((side) => valueAt(game, `secrets.${id}.${side}.revealed`)),
  );
  return revealed || keysAt(game, "overrides").length > 0 || keysAt(game, "facts").some((fact) => !isSetUp(fact, sheet));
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
