import { aside, button, keypad, textArea, textInput, typedIn } from "../lib/fields.ts";
import { asText, isObject, type Json } from "../lib/record.ts";
import { type Attributes, type Child, el, type View } from "../lib/view.ts";
import { type Lang, labelled, say, t, writeNumber } from "../lib/words.ts";
import { readFigure, readWhole } from "./reading.ts";
import type { Problem } from "./shapes_gen.ts";
import { type Both, bothOf, isStock, languages, lastKey, type Sheet, siblingsOf, textOf } from "./sheet.ts";

// The fields of lib/fields.ts, tied to a draft's sheet.

/** What a form is drawn from, and how it changes the sheet. */
export interface Forms {
  sheet: Sheet;
  /** The YAML of each entry, by path. */
  entries: Record<string, string>;
  problems: Problem[];
  /** A form that gives a path has the cursor put there. */
  change(make: (sheet: Sheet) => unknown): void;
}

export const languageNames: Both = { fr: t("français", "French"), en: t("anglais", "English") };

export const input = (value: string, take: (typed: string) => void, attributes: Attributes = {}): View =>
  textInput(value, (typed) => take(typed.trim()), attributes);

/** By field, what was typed and is not clear. It stays out of the sheet, which keeps its last value. */
const unclear = new Map<string, { typed: string; over: string; hint: string }>();

export function forgetUnclear(): void {
  unclear.clear();
}

export function hintAt(key: string): Child {
  const { hint } = unclear.get(key) ?? {};
  return hint && el("span", { class: "refusal hint", role: "alert" }, hint);
}

/** A field that takes only what read finds clear, and otherwise says what to type. With waits, it counts once it is left. */
export function clearField(
  key: string,
  shown: string,
  read: (typed: string) => Json | undefined,
  take: (value: Json) => void,
  hint: string,
  { waits, hintsElsewhere, ...attributes }: Attributes = {},
): Child {
  if (unclear.get(key)?.over !== shown) unclear.delete(key);
  const judge = (event: Event): void => {
    const typed = typedIn(event);
    const value = read(typed);
    const isFinished = event.type === "change";
    unclear.delete(key);
    if (value === undefined && isFinished) unclear.set(key, { typed, over: shown, hint });
    if (value !== undefined && (isFinished || !waits)) take(value);
  };
  const own = unclear.get(key);
  const control = textInput(own?.typed ?? shown, () => undefined, {
    "data-number": true,
    "aria-invalid": own && "true",
    ...attributes,
    oninput: judge,
    onchange: judge,
  });
  return [control, !hintsElsewhere && hintAt(key)];
}

const writeValue = (value: Json): string => (typeof value === "number" ? writeNumber(value) : asText(value));
const wholeHint = t("Tapez un nombre entier, comme 2.", "Type a whole number, such as 2.");
const figureHint = t("Tapez un nombre, comme 12 ou 7,5.", "Type a number, such as 12 or 7.5.");
const pointsHint = t(
  "Tapez un nombre entier, comme 2. Pour des demi-points, doublez tous les points du scénario.",
  "Type a whole number, such as 2. For half points, double all the scenario’s points.",
);

/** A field that holds a formula takes another. */
export function figure(key: string, value: Json, take: (figure: Json) => void, name?: string): Child {
  const isLength = /^(map\.objects|decks\.\w+\.cards\.\w+\.map)\./.test(key);
  const isFormula = typeof value === "string" && readFigure(value) === undefined;
  const read = (typed: string): Json | undefined =>
    (isLength ? readFigure(typed) : readWhole(typed)) ?? (isFormula ? typed.trim() || null : undefined);
  const isPoints = key.endsWith(".points");
  const attributes = {
    ...keypad(isPoints || isFormula ? -1 : 0, isLength),
    maxlength: 1000,
    "aria-label": name,
    class: isFormula && "formula",
  };
  const hint = isLength ? figureHint : isPoints ? pointsHint : wholeHint;
  return clearField(key, writeValue(value), (typed) => (typed.trim() ? read(typed) : null), take, hint, attributes);
}

/** A length that other things follow. It counts once it is typed to its end, as "12" passes through "1". */
export function finishedFigure(key: string, value: Json, take: (figure: Json) => void): Child {
  return clearField(key, writeValue(value), readFigure, take, figureHint, { ...keypad(0, true), waits: true });
}

/** With hintKey, its hint is drawn by hintAt, away from the field. */
export function wholeFigure(value: number, take: (figure: number) => void, name: string, hintKey?: string): Child {
  const read = (typed: string): Json | undefined => {
    const whole = readWhole(typed);
    return typeof whole === "number" && whole >= 0 ? whole : undefined;
  };
  const attributes = { ...keypad(), "aria-label": name, waits: true, hintsElsewhere: hintKey !== undefined };
  return clearField(hintKey ?? name, String(value), read, (whole) => whole === value || take(Number(whole)), wholeHint, attributes);
}

export const sentence = (...parts: Child[]): View =>
  el(
    "p",
    { class: "sentence" },
    parts.map((part) => (part && typeof part === "string" ? el("span", {}, part) : part)),
  );

/** French and English side by side. */
export function pair(label: string, text: Both, control: (lang: Lang) => View): View {
  const fields = languages.map((lang) => {
    const isMissing = !text[lang].trim() && Boolean(text.fr.trim() || text.en.trim());
    const name = el("span", {}, `${label} (${languageNames[lang]})`, isMissing && [" ", el("mark", {}, t("à traduire", "missing"))]);
    return el("label", {}, name, control(lang));
  });
  return el("div", { class: "both" }, fields);
}

/** With isLong, the field grows to show the whole text. */
export function words(label: string, value: Json, take: (text: Json) => void, isLong: boolean = false): View {
  const text = bothOf(value);
  const kept = isStock(text) ? { fr: "", en: "" } : text;
  const lettersToALine = 26; // of half a phone's width, or half the forms' column
  return pair(label, text, (lang) => {
    const write = (typed: string): void => take(textOf({ ...kept, [lang]: typed.replace(/\s*\n\s*/g, " ").trim() }) ?? "");
    const rows = Math.ceil(Math.max(text.fr.length, text.en.length, 1) / lettersToALine);
    return isLong ? textArea(text[lang], write, { lang, rows, class: "grows" }) : textInput(text[lang], write, { lang });
  });
}

export const setter =
  (forms: Forms, path: string) =>
  (value: Json): void =>
    forms.change((sheet) => sheet.set(path, value === "" ? null : value));

export const wordsAt = (forms: Forms, path: string, label: string): View =>
  words(label, forms.sheet.get(path), setter(forms, path), /(text|goal|help|description)$/.test(path));

export const figureAt = (forms: Forms, path: string, name?: string): Child =>
  figure(path, forms.sheet.get(path), setter(forms, path), name);

function sharedEntry(forms: Forms, path: string, shared: Json): View {
  const entries = (Array.isArray(shared) ? shared : [shared]).filter(isObject);
  const names = entries.map(({ text, label, title }) => say(bothOf(text ?? label ?? title ?? null)));
  return el(
    "div",
    {},
    aside(labelled(t("Commun au pack", "Shared by the pack"), names.join(" "))),
    button(t("Adapter à ce scénario", "Adapt to this scenario"), () => forms.change((sheet) => sheet.adopt(path))),
  );
}

/** An entry that no form can show. */
export function asYAML(forms: Forms, path: string): Child {
  const shared = forms.sheet.shared(path);
  if (shared) return sharedEntry(forms, path, shared);
  const value = forms.entries[path];
  if (value === undefined) return undefined;
  const rows = Math.min(value.split("\n").length + Math.floor(value.length / 150), 14);
  const onchange = (event: Event): void => forms.change((sheet) => sheet.retype(path, typedIn(event)));
  const name = labelled(t("Texte", "Text"), path);
  return el("textarea", {
    class: "yaml",
    key: path,
    value,
    rows,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": name,
    onchange,
  });
}

/** The keys of an entry that its form leaves out. */
export function otherKeys(forms: Forms, path: string, shown: string[]): Child[] {
  const others = forms.sheet.paths(path).filter((own) => !shown.includes(lastKey(own)));
  return others.map((own) => {
    if (lastKey(own) === "help") return wordsAt(forms, own, t("Aide", "Help"));
    if (lastKey(own) === "items") return forms.sheet.paths(own).map((name, i) => wordsAt(forms, name, `${t("Nom", "Name")} ${i + 1}`));
    return asYAML(forms, own);
  });
}

export const problemView = ({ message, warning }: Problem): View => el("p", { class: warning ? "notice calm" : "refusal" }, message);

export function problemsAt({ problems }: Forms, ...paths: string[]): View {
  const own = problems.filter((problem) => paths.some((path) => `${problem.path}.`.startsWith(`${path}.`)));
  return el("div", { key: "problems" }, own.map(problemView));
}

/** mayPass tells whether an entry can change places with the one after it. */
export function orderButtons(
  forms: Forms,
  path: string,
  remove: (sheet: Sheet) => void = (sheet) => sheet.remove(path),
  mayPass: (first: string, second: string) => boolean = () => true,
): View {
  const siblings = siblingsOf(forms.sheet, path);
  const [previous, next] = [siblings[siblings.indexOf(path) - 1], siblings[siblings.indexOf(path) + 1]];
  const swap = (first: string) => (): void => forms.change((sheet) => sheet.swap(first));
  return el(
    "span",
    { class: "order" },
    button("↑", swap(previous ?? path), { "aria-label": t("Monter", "Move up"), disabled: !previous || !mayPass(previous, path) }),
    button("↓", swap(path), { "aria-label": t("Descendre", "Move down"), disabled: !next || !mayPass(path, next) }),
    button("×", () => forms.change(remove), { "aria-label": t("Retirer", "Remove") }),
  );
}

export function entry(path: string, name: string, buttons: Child, ...content: Child[]): View {
  return el(
    "div",
    { class: "entry", role: "group", "aria-label": name, "data-path": path },
    el("header", {}, el("b", {}, name), buttons),
    content,
  );
}

/** One thing of a list, which can be moved and removed. */
export function item(forms: Forms, path: string, name: string, content: Child[], remove?: (sheet: Sheet) => void): View {
  return entry(path, name, orderButtons(forms, path, remove), content, problemsAt(forms, path));
}

export function adder(forms: Forms, label: string, add: (sheet: Sheet) => string): View {
  return button(`+ ${label}`, () => forms.change(add));
}

export function section(title: string, ...content: Child[]): View {
  return el("section", { key: title }, el("h2", {}, title), content);
}
