import type { Manifest, Match } from "./index.ts";

// The parts of a posting's weight, as cmd/internal/search writes it.
const count = 7;
const inHeading = 8;
const inOtherTitle = 16;
const inTitle = 32;
const inNotes = 64;

export interface Hit {
  page: number;
  /** How much of what was typed the page has. A rare word counts for more, but never for as much as two others. */
  covered: number;
  /** Above 0 when the query holds the page's whole title, or its title holds the whole query. */
  title: number;
  score: number;
}

interface Found {
  score: number;
  covered: number;
  title: number;
  otherTitle: number;
  rarity: number;
}

/** What is left of a word that a page has only in its notes on the sources. */
const inNotesOnly = 0.05;

/** Gives what one typed word is worth on each page. */
function weigh(matches: Match[], pageCount: number): Map<number, Found> {
  const pages = new Map<number, Found>();
  for (const { quality, postings } of matches) {
    for (const [page, weight] of postings) {
      const found = pages.get(page) ?? { score: 0, covered: 0, title: 0, otherTitle: 0, rarity: 0 };
      const worth = Math.log(1 + (weight & count)) + (weight & inHeading ? 2 : 0) + (weight & (inTitle | inOtherTitle) ? 5 : 0);
      found.score = Math.max(found.score, quality * worth);
      found.covered = Math.max(found.covered, (quality < 0.8 ? quality : 1) * (weight === inNotes ? inNotesOnly : 1));
      if (weight & inTitle) found.title = Math.max(found.title, quality);
      if (weight & inOtherTitle) found.otherTitle = Math.max(found.otherTitle, quality);
      pages.set(page, found);
    }
  }
  const rarity = Math.log(1 + pageCount / pages.size);
  for (const found of pages.values()) {
    found.score *= rarity;
    found.covered *= 1 + 0.9 * Math.min(rarity / Math.log(1 + pageCount), 1);
    found.rarity = rarity;
  }
  return pages;
}

export function byRank(a: Hit, b: Hit): number {
  return b.title - a.title || b.covered - a.covered || b.score - a.score || a.page - b.page;
}

/** A title that is all there beats any that is not, and of two such the one that says more. */
function titleWorth(found: Found[], small: Found[], typed: number, titleLength: number): number {
  const inTitle = [...found, ...small].filter(({ title }) => title >= 0.7);
  const least = (key: keyof Found): number => Math.min(...found.map((word) => word[key]));
  const filled = Math.min(1, found.length / titleLength);
  const holdsQuery = found.length < typed ? 0 : Math.max(least("title") * (1 + filled), least("otherTitle") * (0.9 + filled / 2));
  const said = inTitle.reduce((sum, { title, rarity }) => sum + title * (1 + rarity), 0);
  const isHeld = inTitle.length >= titleLength && found.some(({ title }) => title > 0);
  return holdsQuery ? 1 + holdsQuery : isHeld ? said / (said + 1) : 0;
}

/** typed holds the matches of each typed word, and small those of its small words, which count only as parts of a title. */
export function rank(typed: Match[][], { pages, titleLengths }: Manifest, small: Match[][] = []): Hit[] {
  const lesser = small.map((matches) => weigh(matches, pages.length));
  const weighed = typed.map((matches) => weigh(matches, pages.length));
  const hits = [...new Set(weighed.flatMap((found) => [...found.keys()]))].map((page): Hit => {
    const found = weighed.flatMap((byPage) => byPage.get(page) ?? []);
    const total = (key: keyof Found): number => found.reduce((sum, word) => sum + word[key], 0);
    return {
      page,
      covered: total("covered"),
      title: titleWorth(
        found,
        lesser.flatMap((byPage) => byPage.get(page) ?? []),
        typed.length,
        Number(titleLengths[page]),
      ),
      score: total("score"),
    };
  });
  return hits.sort(byRank);
}
