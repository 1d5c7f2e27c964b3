import { isObject, type JsonObject, same, valueAt } from "../lib/record.ts";
import { type Game, newGame } from "./game.ts";
import { games, newSavedGame, type SavedGame, summaryOf } from "./games.ts";
import type { Result } from "./shapes_gen.ts";
import { scorerOf } from "./sheets.ts";
import { type Change, takeStep } from "./steps.ts";

// The acts of one story are games that each follow another.

export function nextAct({ id }: SavedGame): SavedGame | undefined {
  return games.list().find(({ follows }) => follows?.id === id);
}

/** Gives nothing while the act is unfinished, or has a question to ask. */
function handover(game: Game, result: Result | undefined): JsonObject | undefined {
  if (!result || result.outcome === "undecided" || result.ask) return undefined;
  return { facts: result.next ?? {}, names: game.names ?? {} };
}

export function startNextAct(saved: SavedGame, scenario: string, result: Result): SavedGame {
  const handed = handover(saved.game, result) ?? {};
  // Round 0 opens the game on its set-up reminders.
  return newSavedGame(newGame(scenario, { ...handed, round: 0, played: false }), { follows: { id: saved.id, handed } });
}

/** Only what the correction changes is written, so that the rest stays as it was played. */
function corrections(before: JsonObject, after: JsonObject): Change[] {
  return ["facts", "names"].flatMap((part) => {
    const keys = [before[part], after[part]].flatMap((entries) => (isObject(entries) ? Object.keys(entries) : []));
    const paths = [...new Set(keys)].map((key) => `${part}.${key}`);
    return paths.filter((path) => !same(valueAt(before, path), valueAt(after, path))).map((path): Change => [path, valueAt(after, path)]);
  });
}

/** Takes a corrected act through to those that follow it. */
export async function carryForward(saved: SavedGame, result: Result | undefined): Promise<void> {
  const next = nextAct(saved);
  if (!next?.follows) return;
  const handed = handover(saved.game, result);
  const { news, ...link } = next.follows;
  const changes = handed ? corrections(link.handed, handed) : [];
  if (!handed && news !== "unsettled") games.put({ ...next, follows: { ...link, news: "unsettled" } });
  if (handed && !changes.length && news === "unsettled") games.put({ ...next, follows: link });
  if (!handed || !changes.length) return;
  const { record: game } = takeStep(next.game, { about: "", changes: [...changes, ["signed", null]] });
  games.put({ ...next, game, follows: { id: link.id, handed, news: "corrected" } });
  const { play } = await scorerOf(game.scenario);
  const latest = games.find(next.id);
  if (!latest) return;
  const own = play(latest.game).result;
  if (own) games.put({ ...latest, summary: summaryOf(own) });
  await carryForward(latest, own);
}
