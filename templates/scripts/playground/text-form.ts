import { around, one } from "../lib/dom.ts";
import { button, textArea } from "../lib/fields.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { type Lang, lang as siteLang, type Text, t } from "../lib/words.ts";
import { input, languageNames, pair, problemView, section } from "./controls.ts";
import type { Outline, Problem } from "./shapes_gen.ts";
import { type Both, languages } from "./sheet.ts";

export interface Pages {
  outline: Outline;
  began: Text | undefined;
  /** Those of the two texts. */
  problems: Problem[];
  write(lang: Lang, key: "title" | "summary" | "body", text: string): void;
}

/** The first release began every blank draft with these. */
const firstTitles = { fr: "Mon scénario", en: "My scenario" };

/** Says which language still has the title of what the draft was copied from, when the other has moved on. */
export function leftoverTitle({
  outline,
  began = firstTitles,
}: Pick<Pages, "outline" | "began">): { lang: Lang; message: string } | undefined {
  const [lang, ...others] = languages.filter((own) => outline[own].name && outline[own].name === began[own]);
  if (!lang || (others.length && began !== firstTitles)) return undefined;
  const [name, title] = [languageNames[lang], outline[lang].name];
  return { lang, message: t(`En ${name}, la page s’appelle encore « ${title} ».`, `In ${name}, the page is still called “${title}”.`) };
}

function both({ outline }: Pages, key: "title" | "summary" | "body"): Both {
  return { fr: outline.fr[key], en: outline.en[key] };
}

export function titleForm(pages: Pages, drop: (lang: Lang) => void): View {
  const line = (label: string, key: "title" | "summary"): View => {
    const text = both(pages, key);
    return pair(label, text, (lang) => input(text[lang], (typed) => pages.write(lang, key, typed), { lang }));
  };
  const leftover = leftoverTitle(pages);
  const warning: Child =
    leftover &&
    el(
      "p",
      { class: "notice calm" },
      el("span", {}, leftover.message),
      button(t("Vider cette langue", "Empty this language"), () => drop(leftover.lang)),
    );
  return el(
    "section",
    { key: "title", "data-path": "title" },
    line(t("Titre", "Title"), "title"),
    pages.problems.filter(({ line }) => line <= 1).map(problemView),
    line(t("Résumé", "Summary"), "summary"),
    warning,
  );
}

/** What each button puts before and after the selection. One that starts with a line break makes a block of its own. */
const marks: [label: string, before: string, after: string][] = [
  [t("Intertitre", "Heading"), "\n## ", "\n"],
  [t("Gras", "Bold"), "**", "**"],
  [t("Italique", "Italic"), "*", "*"],
  [t("Liste", "List"), "\n- ", "\n"],
  [t("Encadré", "Note"), "\n> [!NOTE]\n> ", "\n"],
  [t("Décompte", "Score lines"), "\n{{score}}\n", ""],
];

/** With nothing selected, these apply to the cursor's line. */
const linePrefixes = ["\n## ", "\n- ", "\n> [!NOTE]\n> "];

let lastLang = siteLang;

function mark(before: string, after: string): void {
  const area = one<HTMLTextAreaElement>(`textarea[data-body="${lastLang}"]`);
  const { value } = area;
  const marksLine = linePrefixes.includes(before) && area.selectionStart === area.selectionEnd;
  if (marksLine) area.selectionStart = value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
  if (marksLine) area.selectionEnd = `${value}\n`.indexOf("\n", area.selectionStart);
  const start = area.selectionStart;
  const selected = value.slice(start, area.selectionEnd).trimEnd();
  const above = value.slice(0, start);
  const isBlock = before.startsWith("\n");
  const opening = isBlock && above && !above.endsWith("\n") ? `\n${before}` : before.slice(isBlock && !above ? 1 : 0);
  area.setRangeText(opening + selected + after, start, start + selected.length);
  area.focus();
  area.setSelectionRange(start + opening.length, start + opening.length + selected.length);
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

addEventListener("focusin", ({ target }) => {
  lastLang = (around(target, "[data-body]")?.dataset.body as Lang | undefined) ?? lastLang;
});

export function textForm(pages: Pages, ...images: Child[]): View {
  const text = both(pages, "body");
  const area = (lang: Lang): View =>
    textArea(text[lang], (typed) => pages.write(lang, "body", typed), { rows: 12, "data-body": lang, lang });
  const toolbar = el("p", { class: "actions" }, ...marks.map(([label, before, after]) => button(label, () => mark(before, after))));
  const fields = el(
    "div",
    { "data-path": "text" },
    pair(t("Texte", "Text"), text, area),
    pages.problems.filter(({ line }) => line > 1).map(problemView),
  );
  return section(t("Texte", "Text"), toolbar, fields, images);
}
