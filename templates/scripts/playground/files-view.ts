import { all, el, one } from "../lib/dom.ts";
import { patch } from "../lib/patch.ts";
import type { Draft, Problem } from "./shapes_gen.ts";

/** The draft's files as text. A copy of the text lies under the field, to number its lines and mark those at fault. */
export class FilesView {
  readonly text: HTMLTextAreaElement;

  constructor(private readonly place: HTMLElement) {
    this.text = one("[name=text]", place);
  }

  get file(): string {
    return one<HTMLInputElement>("[name=file]:checked", this.place).value;
  }

  show(draft: Draft, problems: Problem[]): void {
    const { file, text } = this;
    const whole = draft.texts[file] ?? "";
    if (text.value !== whole) text.value = whole;
    text.lang = /^(fr|en)\.md$/.exec(file)?.[1] ?? "";
    text.spellcheck = text.lang !== "";
    const lines = whole.split("\n").map((line, i) => {
      const own = problems.filter((problem) => problem.file === file && problem.line === i + 1);
      const note = own.length > 0 && el("small", {}, own.map(({ message }) => message).join(" "));
      return el("div", { class: own.length > 0 && (own.every(({ warning }) => warning) ? "doubtful" : "faulty") }, line || " ", note);
    });
    patch(one(".numbered", this.place), lines);
  }

  choose(file: string): void {
    for (const tab of all<HTMLInputElement>("[name=file]", this.place)) if (tab.value === file) tab.checked = true;
  }

  select(line: number): void {
    const lines = this.text.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    this.text.focus({ preventScroll: true });
    this.text.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    all(".numbered > div", this.place)[line - 1]?.scrollIntoView({ block: "center" });
  }
}
