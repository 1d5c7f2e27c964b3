import "../calculator/score-sheet.ts";
import { forgetTriedGame } from "../calculator/open-game.ts";
import type { ScoreSheet } from "../calculator/score-sheet.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import { all, dataIn, el } from "../lib/dom.ts";

/** A tried game's entries only make sense while each fact keeps its kind and size. */
function shapeOfFacts(page: ParentNode): string {
  const facts = page.querySelector("[data-sheet]") ? dataIn<Sheet>("[data-sheet]", page).facts : [];
  return JSON.stringify(facts?.map(({ id, kind, count, per_round: perRound }) => [id, kind, count, perRound]));
}

/** The draft's page. After an error, the last good one stays. */
export class Preview {
  private html = "";

  constructor(private readonly place: HTMLElement) {}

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
    this.place.toggleAttribute("data-stale", !html);
    for (const part of all(":scope > *", this.place)) part.inert = !html;
    if (!html || html === this.html) return;
    const { scrollTop } = this.place;
    const open = all("details[open] > summary", this.place).map(({ textContent }) => textContent);
    const fresh = el("template");
    fresh.innerHTML = html;
    if (shapeOfFacts(this.place) !== shapeOfFacts(fresh.content)) forgetTriedGame();
    this.place.replaceChildren(fresh.content);
    this.html = html;
    for (const summary of all("details > summary", this.place))
      if (open.includes(summary.textContent)) summary.parentElement?.setAttribute("open", "");
    this.place.scrollTop = scrollTop;
  }

  clear(): void {
    this.html = "";
    this.place.replaceChildren();
  }
}
