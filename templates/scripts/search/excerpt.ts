import { type Child, el } from "../lib/view.ts";
import { fold, wordPattern, wordsOf } from "./fold.ts";
import type { Page } from "./index.ts";

/** For each word of the index that matched, which typed word it stands for. */
export type Matched = Map<string, number>;

export function highlight(text: string, matched: Matched): Child[] {
  const parts: Child[] = [];
  let copied = 0;
  for (const { 0: word, index } of text.matchAll(wordPattern)) {
    if (!matched.has(fold(word))) continue;
    parts.push(text.slice(copied, index), el("mark", {}, word));
    copied = index + word.length;
  }
  return [...parts, text.slice(copied)];
}

export interface Passage {
  anchor: string;
  heading: string;
  text: string;
  /** The longest run of typed words in their order. */
  run: number;
  worth: number;
}

const excerptLength = 150;

function passageOf({ anchor = "", heading = "", text }: Page["sections"][number], matched: Matched): Passage {
  const found = new Set<number>();
  let [run, longest, previous, at] = [0, 0, -2, 0];
  for (const { 0: word, index } of text.matchAll(wordPattern)) {
    const typed = matched.get(fold(word));
    if (typed === undefined && word.length < 2) continue;
    run = typed === undefined ? 0 : typed === previous + 1 ? run + 1 : 1;
    previous = typed ?? -2;
    if (typed !== undefined) found.add(typed);
    if (run > longest) [longest, at] = [run, index];
  }
  const inHeading = new Set(wordsOf(heading).flatMap((word) => matched.get(word) ?? []));
  const start = at < 70 ? 0 : text.indexOf(" ", at - 70) + 1;
  const end = text.indexOf(" ", start + excerptLength);
  const excerpt = (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
  const full = 4 * new Set([...found, ...inHeading]).size + 2 * inHeading.size + longest;
  const worth = anchor === "source_notes" ? Math.min(full, 1) : full;
  return { anchor, heading, text: excerpt, run: anchor === "source_notes" ? 0 : Math.max(longest, inHeading.size), worth };
}

/** Gives the section that best answers the search; the top of the page for a hit on its title. */
export function bestPassage(page: Page, matched: Matched, byTitle: boolean): Passage {
  const sections = byTitle ? page.sections.slice(0, 1) : page.sections;
  const best = sections.map((section) => passageOf(section, matched)).sort((a, b) => b.worth - a.worth)[0];
  return { anchor: "", heading: "", text: "", run: 0, worth: 0, ...best, ...(byTitle && { anchor: "", heading: "" }) };
}
