import { download } from "../lib/addresses.ts";
import { openDialog } from "../lib/dialog.ts";
import { all, around } from "../lib/dom.ts";

/** A term's rule uses further terms, which the rule's own page carries. */
const fetched: Document[] = [];

function termFor(link: HTMLAnchorElement): HTMLTemplateElement | undefined {
  return [document, ...fetched]
    .flatMap((page) => all<HTMLTemplateElement>("template[data-term]", page))
    .find(({ dataset }) => `#${dataset.term}` === decodeURIComponent(link.hash));
}

function openTerm(term: HTMLTemplateElement): void {
  const dialog = openDialog(term.dataset.title ?? "", document.importNode(term.content, true));
  dialog.addEventListener("click", ({ target }) => {
    if (around(target, "a:not(.term)")) for (const open of all<HTMLDialogElement>("dialog[open]")) open.close();
  });
}

async function openFromRule(link: HTMLAnchorElement, rule: string): Promise<void> {
  const parse = async (address: string): Promise<Document> =>
    new DOMParser().parseFromString(await (await download(address)).text(), "text/html");
  const page = await parse(rule).catch(() => undefined);
  if (page) fetched.push(page);
  const term = termFor(link);
  if (!term) return location.assign(link.href);
  // On its own page, a rule's entry only points at its section.
  const anchor = term.content.querySelector<HTMLAnchorElement>("[data-rule]")?.getAttribute("href")?.split("#")[1];
  const heading = anchor && !term.content.querySelector(".prose") ? page?.getElementById(decodeURIComponent(anchor)) : undefined;
  if (heading) term.content.querySelector(".other")?.after(sectionUnder(heading));
  openTerm(term);
}

function sectionUnder(heading: Element): HTMLElement {
  const section = document.createElement("div");
  section.className = "prose";
  const ends = (element: Element): boolean => /^H\d$/.test(element.tagName) && element.tagName <= heading.tagName;
  for (let next = heading.nextElementSibling; next && !ends(next); next = next.nextElementSibling)
    if (!next.matches(".users")) section.append(document.importNode(next, true));
  return section;
}

/** Opens a term's rule in place. Away from a page that carries it, a term stays a link to the glossary. */
export function startTerms(): void {
  document.addEventListener("click", (event) => {
    const link = around<HTMLAnchorElement>(event.target, "a.term");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const own = all<HTMLTemplateElement>("template[data-term]").find((term) => term === termFor(link));
    const rule = around(link, "dialog")?.querySelector<HTMLAnchorElement>("[data-rule]")?.href;
    if (own) openTerm(own);
    else if (rule) void openFromRule(link, rule);
    if (own || rule) event.preventDefault();
  });
}
