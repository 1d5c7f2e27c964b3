import type { SavedGame } from "../game/games.ts";
import { settled } from "../game/playing.ts";
import type { Rules } from "../game/rules.ts";
import { rulesAt } from "../game/sheets.ts";
import { Later } from "../lib/later.ts";
import { type Json, valueAt } from "../lib/record.ts";
import type { CampaignPage } from "./rules.ts";

const battleRules = new Later<Rules>();

/** What a battle's calculator says. Without first, it has no result, and text says why. */
export interface Scored {
  isPlayed: boolean;
  text: string;
  first?: number[];
  /** In the order of the factions that were asked about. */
  survivors: Json[];
}

export function scoredIn({ battle }: CampaignPage, factions: number[], saved: SavedGame | undefined): Scored | undefined {
  const rules = saved && battleRules.get(battle.page, () => rulesAt(battle.page)).value;
  if (!rules) return undefined;
  const { game } = settled(saved, rules);
  const { verdict } = rules.play(game);
  const result = rules.explain(game)?.result;
  const isOver = (verdict.state === "final" || verdict.state === "early") && result !== undefined && result.outcome !== "undecided";
  return {
    isPlayed: verdict.state !== "blank",
    text: verdict.text,
    ...(isOver && { first: factions.filter((faction) => result.leaders.includes(battle.sides[faction] ?? "")) }),
    survivors: factions.map((faction) => valueAt(game, `facts.${battle.survivors}.${battle.sides[faction]}`) ?? 0),
  };
}
