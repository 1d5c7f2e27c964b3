import { isObject, type JsonObject, same } from "../lib/record.ts";
import { changeStored } from "../store/opened.ts";
import { newGame } from "./game.ts";
import { games, newSavedGame, type SavedGame } from "./games.ts";
import { settled, withAmendment } from "./playing.ts";
import type { Rules } from "./rules.ts";
import { rulesAt } from "./sheets.ts";

// The acts of one story are games that each follow another.

export function nextAct({ id }: SavedGame): SavedGame | undefined {
  return games.list().find(({ follows }) => follows?.id === id);
}

export function startNextAct(saved: SavedGame, scenario: string, handed: JsonObject): SavedGame {
  // Round 0 opens the game on its set-up reminders.
  return newSavedGame(newGame(scenario, { ...handed, round: 0, played: false }), { follows: { id: saved.id, handed } });
}

function following(next: SavedGame, rules: Rules, handed: JsonObject | undefined): SavedGame {
  if (!next.follows) return next;
  const { news, ...link } = next.follows;
  if (!handed) return news === "unsettled" ? next : { ...next, follows: { ...link, news: "unsettled" } };
  if (same(handed, link.handed)) return news === "unsettled" ? { ...next, follows: link } : next;
  const corrected = withAmendment(settled(next, rules), rules, { do: "follow", from: link.handed, value: handed });
  return { ...corrected, follows: { id: link.id, handed, news: "corrected" } };
}

/** Takes a corrected act through to those that follow it. */
export async function carryForward(saved: SavedGame, rules: Rules): Promise<void> {
  const next = nextAct(saved);
  if (!next) return;
  const handed = rules.explain(saved.game)?.handed;
  const own = await rulesAt(next.game.scenario);
  const changed = changeStored(games, next.id, (stored) => following(stored, own, isObject(handed) ? handed : undefined));
  if (changed && !same(changed.game, next.game)) await carryForward(changed, own);
}
