import { download, pageURL } from "../lib/addresses.ts";
import { closeDialogs, openDialog } from "../lib/dialog.ts";
import { all, around } from "../lib/dom.ts";
import { el } from "../lib/view.ts";

let fetched: ParentNode | undefined;

async function siteTerms(): Promise<ParentNode> {
  if (fetched) return fetched;
  const holder = document.createElement("template");
  holder.innerHTML = await (await download(`${pageURL("glossary")}terms.txt`)).text(); // the generator's own HTML
  fetched = holder.content;
  return fetched;
}

function termIn(place: ParentNode, link: HTMLAnchorElement): HTMLTemplateElement | undefined {
  return all<HTMLTemplateElement>("template[data-term]", place).find(({ dataset }) => `#${dataset.term}` === decodeURIComponent(link.hash));
}

/** A draft's preview carries its own terms. */
async function openTerm(link: HTMLAnchorElement): Promise<void> {
  const term = termIn(document, link) ?? termIn(await siteTerms().catch(() => document), link);
  if (!term) return location.assign(link.href);
  const onclick = ({ target }: Event): unknown => around(target, "a:not(.term)") && closeDialogs();
  openDialog(term.dataset.title ?? "", () => el("div", { html: term.innerHTML, onclick }));
}

/** Opens a term's rule in place. When that cannot be fetched, a term stays a link to the glossary. */
export function startTerms(): void {
  let isOpening = false;
  document.addEventListener("click", async (event) => {
    const link = around<HTMLAnchorElement>(event.target, "a.term");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isOpening) return;
    isOpening = true;
    await openTerm(link);
    isOpening = false;
  });
}
