import { all, one } from "../lib/dom.ts";
import { field, radio, row, textArea, textInput } from "../lib/fields.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { lang, t } from "../lib/words.ts";
import type { Draft, Problem } from "./shapes_gen.ts";

const files = [`${lang}.md`, lang === "fr" ? "en.md" : "fr.md", "scenario.yaml", "pack.yaml"];

interface Owner {
  write(file: string, text: string): void;
  rename(folders: Partial<Pick<Draft, "pack" | "page">>): void;
}

/** The draft's files as text. A copy of the text lies under the field, to number its lines and mark those at fault. */
export class FilesView {
  file: string = `${lang}.md`;

  constructor(private readonly owner: Owner) {}

  /** usualPage is the folder that the title gives. */
  view(draft: Draft, problems: Problem[], usualPage: string): Child {
    const { file, owner } = this;
    const whole = draft.texts[file] ?? "";
    const own = /^(fr|en)\.md$/.exec(file)?.[1];
    const lineOf = (line: string, i: number): View => {
      const here = problems.filter((problem) => problem.file === file && problem.line === i + 1);
      const note = here.length > 0 && el("small", {}, here.map(({ message }) => message).join(" "));
      return el(
        "div",
        { key: i, class: here.length > 0 && (here.every(({ warning }) => warning) ? "doubtful" : "faulty") },
        line || " ",
        note,
      );
    };
    const plain = { autocapitalize: "off", spellcheck: "false" };
    const folder = (name: "pack" | "page", label: string, placeholder: string): View =>
      field(
        label,
        textInput(draft[name], (typed) => owner.rename({ [name]: typed }), { ...plain, name, maxlength: 60, placeholder }),
      );
    const tab = (value: string): View => radio(el("span", {}, value), value === file, () => this.choose(value), { name: "file", value });
    const attributes = {
      ...plain,
      name: "text",
      lang: own,
      spellcheck: String(own !== undefined),
      "aria-label": t("Texte du fichier", "Text of the file"),
    };
    return [
      el(
        "div",
        { class: "folders" },
        row(
          folder("pack", t("Dossier du pack", "Pack folder"), ""),
          folder("page", t("Dossier du scénario", "Scenario folder"), usualPage),
        ),
      ),
      el("div", { class: "choices tabs", role: "radiogroup", "aria-label": t("Fichier", "File") }, files.map(tab)),
      el(
        "div",
        { class: "source" },
        el("div", { class: "numbered", "aria-hidden": "true" }, whole.split("\n").map(lineOf)),
        textArea(whole, (typed) => owner.write(file, typed), attributes),
      ),
    ];
  }

  choose(file: string): void {
    if (files.includes(file)) this.file = file;
  }

  select(line: number): void {
    const text = one<HTMLTextAreaElement>(".source textarea");
    const lines = text.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    text.focus({ preventScroll: true });
    text.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    all(".numbered > div")[line - 1]?.scrollIntoView({ block: "center" });
  }
}
