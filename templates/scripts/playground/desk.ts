import { all, button, el, one, redraw } from "../lib/dom.ts";
import { t, writeDate } from "../lib/words.ts";
import type { SavedDraft } from "./drafts.ts";
import type { Draft, Problem } from "./editor.ts";

/** The form in which a draft's files are written. */
export class Desk {
  readonly text: HTMLTextAreaElement;

  constructor(readonly form: HTMLFormElement) {
    this.text = one("[name=text]", form);
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  get file(): string {
    return one<HTMLInputElement>("[name=file]:checked", this.form).value;
  }

  field(name: string): HTMLInputElement {
    return one(`[name=${name}]`, this.form);
  }

  show(draft: Draft, file: string = this.file): void {
    for (const tab of all<HTMLInputElement>("[name=file]", this.form)) if (tab.value === file) tab.checked = true;
    for (const [control, value] of [
      [this.field("pack"), draft.pack],
      [this.field("page"), draft.page],
      [this.text, draft.texts[this.file] ?? ""],
    ] as const) {
      if (control.value !== value) control.value = value;
    }
    this.text.lang = /^(fr|en)\.md$/.exec(this.file)?.[1] ?? "";
    this.text.spellcheck = this.text.lang !== "";
  }

  showDrafts(drafts: SavedDraft[], current: string): void {
    const options = drafts.map(({ id, page, updated }) =>
      el("option", { value: id, selected: id === current }, `${page} · ${writeDate(updated)}`),
    );
    this.field("draft").replaceChildren(...options);
  }

  showProblems(problems: Problem[], goTo: (problem: Problem) => void): void {
    const mostShown = 50;
    const sorted = problems.toSorted((a, b) => Number(a.warning) - Number(b.warning)).slice(0, mostShown);
    redraw(one(".problems", this.form), sorted, () =>
      sorted.map((problem) => {
        const { file, line, message, warning } = problem;
        const where = `${file}, ${t("ligne", "line")} ${line}${warning ? t(" (avertissement)", " (warning)") : ""}`;
        return el(
          "li",
          {},
          button(`${where} — ${message}`, () => goTo(problem), { class: warning && "warning" }),
        );
      }),
    );
  }

  showImages(names: string[], remove: (name: string) => void): void {
    redraw(one("[data-images]", this.form), names, () =>
      names.map((name) =>
        el(
          "li",
          {},
          el("code", {}, name),
          button(t("Retirer", "Remove"), () => remove(name)),
        ),
      ),
    );
  }

  /** Selects a line and brings it into view. */
  select(line: number): void {
    const { text } = this;
    const whole = text.value;
    const lines = whole.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    // Long lines wrap, so the line's height in the field is measured with the text that follows it left out.
    text.value = whole.slice(0, end);
    const bottom = text.scrollHeight;
    text.value = whole;
    text.focus();
    text.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    text.scrollTop = bottom > text.clientHeight ? bottom - text.clientHeight / 2 : 0;
  }
}
