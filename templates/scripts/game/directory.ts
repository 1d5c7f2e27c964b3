import { playersOf } from "../calculator/entries.ts";
import { figuresOf } from "../calculator/lines.ts";
import { dataIn, el, show } from "../lib/dom.ts";
import { t } from "../lib/words.ts";
import { isPlayed, type SavedGame } from "./games.ts";
import { scorerOf } from "./sheets.ts";

/** A page that keeps games or campaigns. */
export interface Listing {
  path: string;
  title: string;
  pack: string;
}

/** The pages of the site, by their present and former paths. */
export const directory = new Map(Object.entries(dataIn<Record<string, Listing>>("[data-directory]")));

/** A game's players and verdict. It is scored here and now, so that it agrees with the scenario as it stands. */
export function standingOf(saved: SavedGame, { path }: Listing): HTMLElement {
  const place = el("div", { class: "standing" }, el("p", {}, "…"));
  const fill = async (): Promise<void> => {
    const { sheet, play } = await scorerOf(path);
    const { result } = play(saved.game);
    const played = isPlayed(saved, sheet);
    const sides = playersOf(saved.game, sheet).map(({ id, name }) => {
      const headline = result && played && figuresOf(id, sheet, result).find(({ decides }) => decides);
      return { text: headline ? `${name} ${headline.figure}` : name, label: headline ? ` (${headline.label})` : "" };
    });
    const verdict = played ? result?.verdict : t("Rien n’est encore saisi", "Nothing entered yet");
    show(
      place,
      el("p", {}, sides.map(({ text }) => text).join(" – "), sides[0]?.label),
      el("p", { class: "verdict" }, verdict ?? t("Une saisie est à corriger", "An entry needs correcting")),
    );
  };
  fill().catch(() => show(place, el("p", {}, t("Le score n’a pas pu être calculé.", "The score could not be worked out."))));
  return place;
}
