import { type Child, el } from "../lib/dom.ts";
import { asText, isObject, type Json } from "../lib/record.ts";
import { type Lang, labelled, say, t, writeNumber } from "../lib/words.ts";
import type { Problem } from "./shapes_gen.ts";
import { type Both, bothOf, isStock, languages, lastKey, type Sheet, siblingsOf, textOf } from "./sheet.ts";

// Handlers are properties, and read their element from the event, because lib/patch.ts moves them to older elements.

/** What a form is drawn from, and how it changes the sheet. */
export interface Forms {
  sheet: Sheet;
  /** The YAML of each entry, by path. */
  entries: Record<string, string>;
  problems: Problem[];
  /** A form that gives a path has the cursor put there. */
  change(make: (sheet: Sheet) => unknown): void;
}

export type Options = [value: string, label: string][];

export const languageNames: Both = { fr: t("français", "French"), en: t("anglais", "English") };

export const typedIn = ({ currentTarget }: Event): string => (currentTarget as HTMLInputElement).value.normalize();

export function action(label: string, act: () => void, attributes: Parameters<typeof el>[1] = {}): HTMLButtonElement {
  const made = el("button", { type: "button", ...attributes }, label);
  made.onclick = act;
  return made;
}

export function input(value: string, take: (typed: string) => void, attributes: Parameters<typeof el>[1] = {}): HTMLInputElement {
  const made = el("input", { maxlength: 1000, autocomplete: "off", ...attributes });
  made.value = value;
  made.oninput = (event) => take(typedIn(event).trim());
  return made;
}

/** What is not a number is written as typed: it may be a formula, and check says if it is neither. */
const readFigure = (typed: string): Json => (/^-?\d{1,9}([.,]\d*)?$/.test(typed) ? Number(typed.replace(",", ".")) : typed || null);

export function figure(value: Json, take: (figure: Json) => void, name?: string): HTMLInputElement {
  const shown = typeof value === "number" ? writeNumber(value) : asText(value);
  const isFormula = typeof value === "string" && value.length > 4;
  return input(shown, (typed) => take(readFigure(typed)), {
    inputmode: "decimal",
    "data-number": true,
    "aria-label": name,
    class: isFormula && "formula",
  });
}

/** A figure that other things follow. It counts once it is typed to its end, as "12" passes through "1". */
export function finishedFigure(value: Json, take: (figure: Json) => void, name?: string): HTMLInputElement {
  const made = figure(value, () => undefined, name);
  made.onchange = (event) => take(readFigure(typedIn(event).trim()));
  return made;
}

export function wholeFigure(value: number, take: (figure: number) => void, name?: string): HTMLInputElement {
  return finishedFigure(value, (typed) => take(Number.isInteger(typed) && Number(typed) >= 0 ? Number(typed) : value), name);
}

export function choice(options: Options, value: string, take: (chosen: string) => void, name?: string): HTMLSelectElement {
  const listed: Options = options.some(([id]) => id === value) ? options : [...options, [value, value]];
  const made = el("select", { "aria-label": name }, ...listed.map(([id, label]) => el("option", { value: id }, label)));
  made.value = value;
  made.onchange = (event) => take(typedIn(event));
  return made;
}

export function tick(label: string, checked: boolean, take: (checked: boolean) => void): HTMLElement {
  const box = el("input", { type: "checkbox", checked });
  box.onchange = () => take(!checked);
  return el("label", { class: "flag" }, box, label);
}

export function field(label: string, control: Element): HTMLElement {
  return el("label", {}, el("span", {}, label), control);
}

export const row = (...fields: Child[]): HTMLElement => el("div", { class: "row" }, ...fields);

export const sentence = (...parts: Child[]): HTMLElement =>
  el("p", { class: "sentence" }, ...parts.map((part) => (part && typeof part === "string" ? el("span", {}, part) : part)));

/** French and English side by side. */
export function pair(label: string, text: Both, control: (lang: Lang) => HTMLElement): HTMLElement {
  const fields = languages.map((lang) => {
    const isMissing = !text[lang].trim() && Boolean(text.fr.trim() || text.en.trim());
    const made = control(lang);
    made.lang = lang;
    const name = el(
      "span",
      {},
      `${label} (${languageNames[lang]})`,
      isMissing && " ",
      isMissing && el("mark", {}, t("à traduire", "missing")),
    );
    return el("label", {}, name, made);
  });
  return el("div", { class: "both" }, ...fields);
}

export function words(label: string, value: Json, take: (text: Json) => void): HTMLElement {
  const text = bothOf(value);
  const kept = isStock(text) ? { fr: "", en: "" } : text;
  return pair(label, text, (lang) => input(text[lang], (typed) => take(textOf({ ...kept, [lang]: typed }) ?? "")));
}

export const setter =
  (forms: Forms, path: string) =>
  (value: Json): void =>
    forms.change((sheet) => sheet.set(path, value === "" ? null : value));

export const wordsAt = (forms: Forms, path: string, label: string): HTMLElement => words(label, forms.sheet.get(path), setter(forms, path));

export const figureAt = (forms: Forms, path: string, name?: string): HTMLElement =>
  figure(forms.sheet.get(path), setter(forms, path), name);

function sharedEntry(forms: Forms, path: string, shared: Json): HTMLElement {
  const entries = (Array.isArray(shared) ? shared : [shared]).filter(isObject);
  const names = entries.map(({ text, label, title }) => say(bothOf(text ?? label ?? title ?? null)));
  return el(
    "div",
    {},
    el("p", { class: "aside" }, labelled(t("Commun au pack", "Shared by the pack"), names.join(" "))),
    action(t("Adapter à ce scénario", "Adapt to this scenario"), () => forms.change((sheet) => sheet.adopt(path))),
  );
}

/** An entry that no form can show. */
export function asYAML(forms: Forms, path: string): HTMLElement | undefined {
  const shared = forms.sheet.shared(path);
  if (shared) return sharedEntry(forms, path, shared);
  const text = forms.entries[path];
  if (text === undefined) return undefined;
  const rows = Math.min(text.split("\n").length + Math.floor(text.length / 150), 14);
  const name = labelled(t("Texte", "Text"), path);
  const made = el("textarea", { class: "yaml", rows, spellcheck: "false", autocapitalize: "off", "aria-label": name, "data-key": path });
  made.value = text;
  made.onchange = (event) => {
    const typed = typedIn(event);
    forms.change((sheet) => sheet.retype(path, typed));
  };
  return made;
}

/** The keys of an entry that its form leaves out. */
export function otherKeys(forms: Forms, path: string, shown: string[]): Child[] {
  const others = forms.sheet.paths(path).filter((own) => !shown.includes(lastKey(own)));
  return others.flatMap((own) => {
    if (lastKey(own) === "help") return wordsAt(forms, own, t("Aide", "Help"));
    if (lastKey(own) === "items") return forms.sheet.paths(own).map((name, i) => wordsAt(forms, name, `${t("Nom", "Name")} ${i + 1}`));
    return asYAML(forms, own);
  });
}

export function problemsAt({ problems }: Forms, ...paths: string[]): HTMLElement {
  const own = problems.filter((problem) => paths.some((path) => `${problem.path}.`.startsWith(`${path}.`)));
  return el(
    "div",
    { "data-key": "problems" },
    ...own.map(({ message, warning }) => el("p", { class: warning ? "notice calm" : "refusal" }, message)),
  );
}

export function orderButtons(forms: Forms, path: string, remove: (sheet: Sheet) => void = (sheet) => sheet.remove(path)): HTMLElement {
  const siblings = siblingsOf(forms.sheet, path);
  const previous = siblings[siblings.indexOf(path) - 1];
  const swap = (first: string) => (): void => forms.change((sheet) => sheet.swap(first));
  return el(
    "span",
    { class: "order" },
    action("↑", swap(previous ?? path), { "aria-label": t("Monter", "Move up"), disabled: !previous }),
    action("↓", swap(path), { "aria-label": t("Descendre", "Move down"), disabled: siblings.at(-1) === path }),
    action("×", () => forms.change(remove), { "aria-label": t("Retirer", "Remove") }),
  );
}

/** One thing of a list, which can be moved and removed. */
export function item(forms: Forms, path: string, name: string, content: Child[], remove?: (sheet: Sheet) => void): HTMLElement {
  const head = el("header", {}, el("b", {}, name), orderButtons(forms, path, remove));
  return el("div", { class: "entry", role: "group", "aria-label": name, "data-path": path }, head, ...content, problemsAt(forms, path));
}

export function adder(forms: Forms, label: string, add: (sheet: Sheet) => string): HTMLElement {
  return action(`+ ${label}`, () => forms.change(add));
}

export function section(title: string, ...content: Child[]): HTMLElement {
  return el("section", { "data-key": title }, el("h2", {}, title), ...content);
}
