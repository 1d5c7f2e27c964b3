import { pageURL } from "../lib/addresses.ts";
import { codeOf, readCode } from "../lib/codes.ts";
import { type Game, readGame } from "./game.ts";

export const linkMark = "#game=";

export const longestLink = 20_000;

export async function linkTo(game: Game): Promise<string> {
  return `${location.origin}${pageURL(game.scenario)}${linkMark}${await codeOf(game)}`;
}

export async function readLink(pasted: string): Promise<Game> {
  return readGame(await readCode(pasted, linkMark, longestLink));
}
