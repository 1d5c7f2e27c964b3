import type { Change } from "../game/steps.ts";
import { all, around, onActions, one, setText } from "../lib/dom.ts";
import { asText } from "../lib/record.ts";
import { t } from "../lib/words.ts";
import type { Entries } from "./entries.ts";

type Field = HTMLTextAreaElement | HTMLSelectElement;

/** Secret choices. A note is in the page only while its owner has it open, or once it is revealed. */
export class Secrets {
  private open: HTMLElement | null = null;
  private typed = false;

  constructor(
    private readonly calculator: HTMLElement,
    private readonly entries: Entries,
  ) {
    onActions(calculator, {
      peek: (source) => {
        const secret = around(source, ".secret");
        this.look(secret === this.open ? null : secret);
        this.open?.querySelector<Field>("textarea, select")?.focus();
      },
      reveal: (source) => this.reveal(around(source, ".secret") ?? source),
    });
    for (const secret of all(".secret", calculator)) {
      const field = one<Field>("textarea, select", secret);
      field.addEventListener("input", () => {
        entries.change(secret.dataset.path ?? "", [[`${secret.dataset.path}.note`, field.value || null]], this.typed);
        this.typed = true;
      });
    }
    // The phone is about to change hands.
    for (const type of ["click", "focusin"])
      calculator.addEventListener(type, ({ target }) => this.open && !this.open.contains(target as Node) && this.look(null));
  }

  show(): void {
    for (const secret of all(".secret", this.calculator)) {
      const note = asText(this.entries.get(`${secret.dataset.path}.note`));
      const revealed = this.entries.get(`${secret.dataset.path}.revealed`) === true;
      const field = one<Field>("textarea, select", secret);
      field.hidden = secret !== this.open || revealed;
      if (field.value !== (field.hidden ? "" : note)) field.value = field.hidden ? "" : note;
      const wording = all<HTMLOptionElement>("option", field).find(({ value }) => value === note)?.text ?? note;
      setText(one("[data-note]", secret), revealed ? wording : note && field.hidden ? t("Noté et caché.", "Noted and hidden.") : "");
      const peek = one("[data-do=peek]", secret);
      peek.hidden = revealed;
      setText(peek, !field.hidden ? t("Cacher", "Hide") : note ? t("Relire en secret", "Look in private") : t("Noter", "Note it"));
      one("[data-do=reveal]", secret).hidden = revealed || !note;
    }
  }

  /** A secret that is noted and not revealed counts as its default, so the score is not yet the game's. */
  withholdScore(): boolean {
    return this.withheld() !== undefined;
  }

  bringIntoView(): void {
    const secret = this.withheld();
    for (let fold = secret?.closest("details"); fold; fold = around(fold.parentElement, "details")) fold.open = true;
    secret?.scrollIntoView({ block: "center" });
  }

  private withheld(): HTMLElement | undefined {
    const { entries } = this;
    return all(".secret[data-fact]", this.calculator).find(
      ({ dataset: { path, fact = "" } }) =>
        entries.get(`${path}.note`) !== null && !entries.get(`${path}.revealed`) && entries.get(fact) === null,
    );
  }

  /** The secrets that are out, for the result card. */
  revealed(): [label: string, note: string][] {
    return all(".secret", this.calculator)
      .filter(({ dataset }) => this.entries.get(`${dataset.path}.revealed`) === true)
      .map((secret) => [secret.dataset.label ?? "", one("[data-note]", secret).textContent ?? ""]);
  }

  private look(secret: HTMLElement | null): void {
    [this.open, this.typed] = [secret, false];
    this.show();
  }

  private reveal({ dataset: { path = "", fact } }: HTMLElement): void {
    const changes: Change[] = [[`${path}.revealed`, true]];
    if (fact) changes.push([fact, this.entries.get(`${path}.note`)]);
    this.open = null;
    this.entries.change(path, changes);
  }
}
