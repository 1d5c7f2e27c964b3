import { download, pageURL } from "../lib/addresses.ts";
import { dataIn } from "../lib/dom.ts";
import type { Game } from "./game.ts";
import { type Play, Rules } from "./rules.ts";
import type { Sheet } from "./shapes_gen.ts";

export interface Scorer {
  sheet: Sheet;
  play(game: Game): Play;
}

const scorers = new Map<string, Promise<Scorer>>();

async function fetchScorer(scenario: string): Promise<Scorer> {
  const page = new DOMParser().parseFromString(await (await download(pageURL(scenario))).text(), "text/html");
  const sheet = dataIn<Sheet>("[data-sheet]", page);
  const rules = await Rules.load(sheet);
  return { sheet, play: (game) => rules.play(sheet, game) };
}

/** Scores the games of a scenario away from its page, whose sheet it fetches. */
export function scorerOf(scenario: string): Promise<Scorer> {
  const scorer = scorers.get(scenario) ?? fetchScorer(scenario);
  scorers.set(scenario, scorer);
  scorer.catch(() => scorers.delete(scenario));
  return scorer;
}
