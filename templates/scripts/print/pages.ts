import type { Sheet } from "../game/shapes_gen.ts";
import { download, pageURL } from "../lib/addresses.ts";
import { all, dataIn, el, one } from "../lib/dom.ts";

/** A page of this site, fetched to be printed with others. */
export interface Fetched {
  url: string;
  title: string;
  page: Document;
  sheet: Sheet | undefined;
}

export async function fetchPage(url: string): Promise<Fetched> {
  const page = new DOMParser().parseFromString(await (await download(url)).text(), "text/html");
  const sheet = page.querySelector("[data-sheet]") ? dataIn<Sheet>("[data-sheet]", page) : undefined;
  return { url, title: one("h1", page).textContent ?? "", page, sheet };
}

export function fetchPath(path: string): Promise<Fetched> {
  return fetchPage(pageURL(path));
}

/** The pages of its own pack whose rules a scenario uses. */
export function rulePagesOf({ url, page }: Fetched): string[] {
  const pack = url.replace(/[^/]+\/$/, "");
  const linked = all(".prose a[href]:not(.term)", page).map((link) => link.getAttribute("href")?.split(/[#?]/)[0] ?? "");
  const defining = one("article", page).dataset.rules?.split(" ") ?? [];
  return [...defining, ...linked].filter(
    (address) => address.startsWith(pack) && address.endsWith("/") && address !== url && address !== pack,
  );
}

/** Gives a page's text as a chapter: its headings go down a rank, and what only serves on screen goes. */
export function chapterOf({ url, page }: Fetched, ...dropped: string[]): HTMLElement {
  const chapter = document.importNode(one("article", page), true);
  const screenOnly = [".actions", ".turn", ".contents", ".users", ".screen", "noscript", "campaign-desk", "[data-pages]"];
  for (const part of all([...screenOnly, ".army-size dd > :not(.shown)", ...dropped].join(), chapter)) part.remove();
  for (const heading of all("h1, h2, h3, h4, h5", chapter)) {
    const rank = Number(heading.tagName[1]);
    heading.replaceWith(
      el(`h${rank + 1}` as "h2", { class: rank === 1 && "booklet-title", lang: heading.lang || false }, ...heading.childNodes),
    );
  }
  for (const notes of all<HTMLDetailsElement>(".source-notes", chapter)) notes.open = true;
  for (const picture of all("img[loading]", chapter)) picture.removeAttribute("loading"); // paper is never scrolled to
  for (const part of all("[id]", chapter)) part.removeAttribute("id");
  for (const box of all(".glance, .sources", chapter)) box.removeAttribute("aria-label"); // each would be a landmark
  for (const link of all("a[href^='#']", chapter)) link.setAttribute("href", url + link.getAttribute("href"));
  return chapter;
}
