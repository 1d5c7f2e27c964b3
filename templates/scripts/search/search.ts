import { pageURL } from "../lib/addresses.ts";
import { el, type View } from "../lib/view.ts";
import { bestPassage, highlight, type Matched } from "./excerpt.ts";
import { keyWords, wordsOf } from "./fold.ts";
import { loadManifest, loadPage, type Match, matchesOf } from "./index.ts";
import { byRank, rank } from "./rank.ts";

const mostWords = 24;

/** Most searches are for a scenario, and the examples of a guide use the same words. */
const scenarioWeight = 1.5;

/** Gives links to the best pages, and how many pages match in all. Only the pages shown are downloaded. */
export async function search(query: string, shown: number, wanted: () => boolean): Promise<{ links: View[]; total: number }> {
  const manifest = await loadManifest();
  const keys = [...new Set(keyWords(query))].slice(0, mostWords);
  const others = wordsOf(query).filter((word) => word.length > 1 && !keys.includes(word));
  const lookUp = (words: string[]): Promise<Match[][]> => Promise.all(words.map((word) => matchesOf(word, manifest)));
  const [typed, small] = await Promise.all([lookUp(keys), lookUp(keys.length > 1 ? others.slice(0, mostWords) : [])]);
  const matched: Matched = new Map(typed.flatMap((matches, i) => matches.map(({ word }): [string, number] => [word, i])));
  const ranked = rank(typed, manifest, small);
  const hits = await Promise.all(
    ranked.slice(0, wanted() ? shown : 0).map(async (hit) => {
      const page = await loadPage(manifest.pages[hit.page] ?? "");
      const passage = bestPassage(page, matched, hit.title > 0);
      // The index has no positions, so words that stand together are seen only here.
      return { ...hit, score: hit.score * Math.max(1, passage.run) * (page.scored ? scenarioWeight : 1), text: page, passage };
    }),
  );
  const links = hits
    .sort(byRank)
    .map(({ text, passage }) =>
      el(
        "a",
        { href: pageURL(text.path) + (passage.anchor && `#${passage.anchor}`) },
        el("b", {}, ...highlight(text.title, matched)),
        el("span", { class: "aside" }, text.pack, passage.heading && " › ", ...highlight(passage.heading, matched)),
        el("span", {}, ...highlight(passage.text, matched)),
      ),
    );
  return { links, total: ranked.length };
}
