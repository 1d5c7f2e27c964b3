import "../calculator/score-sheet.ts";
import type { ScoreSheet } from "../calculator/score-sheet.ts";
import { openDialog, printButton } from "../lib/dialog.ts";
import { all, onActions } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { dress, patch } from "../lib/patch.ts";
import { el } from "../lib/view.ts";
import { t } from "../lib/words.ts";

/** The draft's page. After an error, the last good one stays. */
export class Preview {
  private html = "";

  constructor(private readonly place: HTMLElement) {
    onActions(place, { "print-deck": ({ dataset }) => this.printDeck(dataset.deck ?? "") });
  }

  get calculator(): ScoreSheet | null {
    return this.place.querySelector("score-sheet");
  }

  get map(): SVGSVGElement | null {
    return this.place.querySelector("svg.plan[data-scale]");
  }

  bringIntoView(): void {
    this.place.scrollIntoView({ block: "start" });
  }

  /** html comes from the generator, which has escaped whatever the author wrote. "" stands for an error. */
  show(html: string): void {
    const { place } = this;
    const { scrollTop } = place;
    const open = all("details[open] > summary", place).map(({ textContent }) => textContent);
    const isNew = html !== "" && html !== this.html;
    this.html = html || this.html;
    dress(place, { "data-stale": !html });
    patch(place, this.html && el("div", { html: this.html, inert: !html }));
    if (!isNew) return;
    for (const summary of all("details > summary", place))
      if (open.includes(summary.textContent)) summary.parentElement?.setAttribute("open", "");
    place.scrollTop = scrollTop;
  }

  clear(): void {
    this.html = "";
    patch(this.place);
  }

  private printDeck(id: string): void {
    const html = this.place.querySelector(`template[data-deck-sheet="${CSS.escape(id)}"]`)?.innerHTML ?? "";
    openDialog(t("Cartes à découper", "Cards to cut out"), () => [actionRow(printButton()), el("div", { html })], "deck-sheet");
  }
}
