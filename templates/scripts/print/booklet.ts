import { showQuantities } from "../calculator/quantities.ts";
import { all, el, one } from "../lib/dom.ts";
import { t } from "../lib/words.ts";
import { atSizes } from "./kit.ts";
import { chapterOf, fetchPage, fetchPath } from "./pages.ts";
import { Unprintable } from "./printout.ts";

function readSize(typed: string): number {
  const digits = typed.replace(/\s/g, "");
  if (!/^\d+$/.test(digits)) throw new Unprintable(t("Le format doit être un nombre entier.", "The army size must be a whole number."));
  return Number(digits);
}

/** Gives a whole pack, at an army size or, with "", at the usual one. Chapters are numbered: browsers cannot list page numbers. */
export async function booklet(packID: string, army: string): Promise<HTMLElement[]> {
  const pack = await fetchPath(packID);
  const pages = await Promise.all(all("[data-pages] a", pack.page).map((link) => fetchPage(link.getAttribute("href") ?? "")));
  const sizes = army ? pages.map(() => readSize(army)) : undefined;
  const sized = sizes ? await atSizes(pages, sizes) : [];
  const chapters = pages.map((page, i) => {
    const chapter = chapterOf(page);
    const position = sized.find(({ url }) => url === page.url)?.position;
    if (position) showQuantities(chapter, position);
    one(".booklet-title", chapter).prepend(`${i + 1}. `);
    chapter.classList.add("runs-on");
    return chapter;
  });
  const cover = chapterOf(pack);
  cover.append(el("h3", {}, t("Sommaire", "Contents")), el("ol", { class: "chapters" }, ...pages.map(({ title }) => el("li", {}, title))));
  return [cover, ...chapters];
}
