import type { Refusal } from "../game/shapes_gen.ts";
import type { Change } from "../game/steps.ts";
import { all, around, button, el } from "../lib/dom.ts";
import type { Notices } from "../lib/notices.ts";
import { asList, fingerprint } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { type Entries, placeOf, put } from "./entries.ts";
import { controls } from "./form.ts";

/** What cannot be mended in a field, because it comes from a file or from an earlier version of the scenario. */
const misfits = ["unknown_key", "unknown_value", "repeated_key", "not_list", "not_object", "not_flag", "override_lost", "absent_side"];

/** Shows why an entry is refused, beside its field if it has one on screen, and always with a way out. */
export class Refusals {
  private shown = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly entries: Entries,
    private readonly notices: Notices,
    /** Gives the round of a field that is not on screen. */
    private readonly roundOf: (place: Element | null) => number | undefined = () => undefined,
  ) {}

  show(refusals: Refusal[]): void {
    const places = refusals.map(({ fact }) => placeOf(this.root, fact));
    const key = fingerprint([refusals, places.map(this.roundOf), this.entries.get("round")]);
    if (key === this.shown && (!refusals.length || this.root.querySelector(".refusal, .notices > *"))) return;
    this.shown = key;
    this.notices.clear("refusal");
    for (const old of all(".refusal", this.root)) old.remove();
    for (const control of all("[aria-invalid]", this.root)) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
    for (const [i, refusal] of refusals.entries()) this.showOne(refusal, places[i] ?? null, `refusal_${i}`);
  }

  private showOne(refusal: Refusal, place: HTMLElement | null, id: string): void {
    const round = this.roundOf(place);
    if (round) {
      const name = t(`Tour ${round}`, `Round ${round}`);
      const go = button(t("Y aller", "Go to it"), () => put(this.entries, "round", round));
      this.notices.warn("refusal", labelled(name, refusal.message), go);
      return;
    }
    if (!place || refusal.code === "unknown_key") {
      const entry = refusal.code === "override_lost" ? Object.values(this.entries.get(refusal.fact) ?? {}).join(", ") : refusal.fact;
      this.notices.warn("refusal", `${refusal.message} (${entry})`, this.wayOut(refusal, true));
      return;
    }
    (around(place, "li, [data-path]") ?? place).append(
      el("p", { class: "refusal", id }, `${refusal.message} `, this.wayOut(refusal, false)),
    );
    for (const control of place.matches(controls) ? [place] : all(`:is(${controls}):not([type=radio])`, place)) {
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-describedby", id);
    }
    for (let fold = place.closest("details"); fold; fold = around(fold.parentElement, "details")) fold.open = true;
    const folded = place.closest("[data-fighters][hidden]");
    folded?.parentElement?.querySelector<HTMLElement>(".weigh")?.click();
  }

  private wayOut({ code, fact, values }: Refusal, stray: boolean): HTMLElement | false {
    const path = this.entries.get(`facts.${fact}`) === null ? fact : `facts.${fact}`;
    if (code === "too_many_entries") {
      const most = Number(values?.[1]);
      const cut = (list: string): Change => [list, asList(this.entries.get(list)).slice(0, most)];
      const entry = this.entries.get(path);
      const lists = Array.isArray(entry) ? [path] : Object.keys(entry ?? {}).map((side) => `${path}.${side}`);
      return button(t("Retirer celles en trop", "Remove the extra ones"), () => this.entries.change(fact, lists.map(cut)));
    }
    return (stray || misfits.includes(code)) && button(t("Retirer cette saisie", "Remove this entry"), () => put(this.entries, path, null));
  }
}
