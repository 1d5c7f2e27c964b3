import { showPosition } from "../calculator/page.ts";
import type { Game } from "../game/game.ts";
import type { Rules } from "../game/rules.ts";
import type { Chapter, Volume } from "../game/shapes_gen.ts";
import { rulesAt } from "../game/sheets.ts";
import { dataURL, download, pageURL } from "../lib/addresses.ts";
import { all } from "../lib/dom.ts";
import { type Attributes, el, type View } from "../lib/view.ts";
import { labelled, lang } from "../lib/words.ts";
import { Unprintable } from "./printout.ts";

const packs = new Map<string, Promise<Chapter[]>>();

async function fetchChapters(pack: string): Promise<Chapter[]> {
  const volume = async (number: number): Promise<Volume> => (await download(dataURL(`chapters/${lang}/${pack}/${number}`))).json();
  const first = await volume(1);
  const others = await Promise.all(Array.from({ length: first.of - 1 }, (_, i) => volume(i + 2)));
  return [first, ...others].flatMap(({ chapters }) => chapters);
}

/** Gives a pack's pages as they are printed, its own page first. */
export function chaptersOf(pack: string): Promise<Chapter[]> {
  const chapters = packs.get(pack) ?? fetchChapters(pack);
  packs.set(pack, chapters);
  chapters.catch(() => packs.delete(pack));
  return chapters;
}

export async function chapterAt(path: string): Promise<Chapter> {
  const chapter = (await chaptersOf(path.split("/")[0] ?? "")).find((own) => own.path === path);
  if (!chapter) throw new Error(path);
  return chapter;
}

/** A scenario as it is set up for a table. */
export interface SetUp {
  rules: Rules;
  game: Game;
}

export async function setUp({ path, title }: Chapter, size: number = 0, cards: Game[string] = null): Promise<SetUp> {
  const rules = await rulesAt(path);
  const game = { ...rules.opening(size), ...(cards && { cards }) };
  const { refusal } = rules.play(game);
  const isOurs = refusal?.fact.startsWith("cards") || rules.sheet.facts?.some(({ id, kind }) => kind === "army" && id === refusal?.fact);
  if (refusal && isOurs) throw new Unprintable(labelled(title, refusal.message));
  return { rules, game };
}

export function showSetUp(part: HTMLElement, { rules, game }: SetUp): void {
  const { position, verdict } = rules.play(game);
  const present = verdict.players.map(({ id }) => id);
  showPosition(part, rules.sheet, position, present);
}

/** Among other pages, a page's headings go down a rank, and its ids and landmarks would be there twice. */
function amongOthers(html: string, path: string): string {
  return html
    .replace(/<(\/?)h([1-5])\b/g, (_, end, rank) => `<${end}h${Number(rank) + 1}${rank === "1" && !end ? ' class="booklet-title"' : ""}`)
    .replace(/<[^>]+>/g, (tag) =>
      tag
        .replace(/ (id|loading)="[^"]*"/g, "")
        .replace(/^(<section .*) aria-label="[^"]*"/, "$1")
        .replace(/^<details class="source-notes"/, "$& open")
        .replace(/^(<a .*href=")#/, `$1${pageURL(path)}#`),
    );
}

/** finish fills the chapter's slots. */
export function chapterView({ path, html, paper = "" }: Chapter, attributes: Attributes, finish?: (chapter: HTMLElement) => void): View {
  const drawn = (chapter: HTMLElement): void => {
    for (const part of all(".actions, .users, .screen", chapter)) part.remove();
    finish?.(chapter);
  };
  const { withPaper, ...own } = attributes;
  return el("article", { html: amongOthers(html + (withPaper ? paper : ""), path), drawn, ...own });
}
