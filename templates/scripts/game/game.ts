import { isObject, type Json, type JsonObject } from "../lib/record.ts";
import { t } from "../lib/words.ts";
import { checkVersion } from "../store/shelf.ts";
import type { Sheet } from "./shapes_gen.ts";

/** A game record, as `scenarium score` reads it. */
export type Game = JsonObject & { scenario: string };

export function newGame(scenario: string, rest: JsonObject = {}): Game {
  return { version: 1, scenario, ...rest };
}

const deepest = 12;

/** Keys go to lower case: the rules ignore their case, and the form must find the same entries. */
export function tidy(value: Json, depth: number = 0): Json {
  if (depth > deepest) throw new Error(t("Ces données sont trop imbriquées.", "This is nested too deeply."));
  if (Array.isArray(value)) return value.map((item) => tidy(item, depth + 1));
  if (!isObject(value)) return value;
  const tidied = Object.fromEntries(Object.entries(value).map(([key, member]) => [key.toLowerCase(), tidy(member, depth + 1)]));
  if (Object.keys(tidied).length < Object.keys(value).length)
    throw new Error(t("La même clé est donnée deux fois.", "The same key is given twice."));
  return tidied;
}

/** Checks a record's frame. Its facts are for the rules to judge. */
export function readGame(data: unknown): Game {
  const game = tidy(data as Json);
  if (!isObject(game) || typeof game.scenario !== "string") throw new Error(t("Ceci n’est pas une partie.", "This is not a game."));
  checkVersion(game);
  return { ...game, scenario: game.scenario.trim().toLowerCase() };
}

export function isFor(game: Game, sheet: Sheet): boolean {
  return game.scenario === sheet.id || (sheet.aliases ?? []).includes(game.scenario);
}

/** Gives where a control's entry is in the record. A fact's control leaves out "facts". */
export function inRecord(path: string, sheet: Sheet): string {
  const [first] = path.split(".", 1);
  return sheet.facts?.some(({ id }) => id === first) ? `facts.${path}` : path;
}
