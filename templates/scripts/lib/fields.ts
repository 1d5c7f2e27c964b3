import type { Json } from "./record.ts";
import { type Attributes, type Child, el, type View } from "./view.ts";
import { t } from "./words.ts";

// The controls of every form. Each shows a value, and hands a new one to its owner.

export type Options = [value: string, label: string][];

const controlOf = ({ currentTarget }: Event): HTMLInputElement => currentTarget as HTMLInputElement;

export const typedIn = (event: Event): string => controlOf(event).value.normalize();

export function button(label: Child, press: () => unknown, attributes: Attributes = {}): View {
  return el("button", { type: "button", onclick: () => press(), ...attributes }, label);
}

export function linkButton(label: Child, href: string, attributes: Attributes = {}): View {
  return el("a", { class: "button", href, ...attributes }, label);
}

export function submitButton(label: string): View {
  return el("button", { type: "submit", class: "primary" }, label);
}

export function retryButton(again: () => unknown): View {
  return button(t("Réessayer", "Try again"), again);
}

/** A script may send either event, and a browser sends both. A script's two can come before the screen is drawn again. */
function onEither(take: (event: Event) => unknown): Attributes {
  let taken: string | undefined;
  const once = (event: Event): unknown => {
    const state = `${typedIn(event)} ${controlOf(event).checked}`;
    if (state === taken) return undefined;
    taken = state;
    queueMicrotask(() => {
      taken = undefined;
    });
    return take(event);
  };
  return { oninput: once, onchange: once };
}

/** Leaving a field draws it again, as its value is then written in full. */
function typing(value: string, take: (typed: string) => unknown): Attributes {
  return { value, ...onEither((event) => typedIn(event) !== value && take(typedIn(event))), onblur: () => undefined };
}

export function textInput(value: string, take: (typed: string) => unknown, attributes: Attributes = {}): View {
  return el("input", { maxlength: 1000, autocomplete: "off", ...typing(value, take), ...attributes });
}

export function textArea(value: string, take: (typed: string) => unknown, attributes: Attributes = {}): View {
  return el("textarea", { ...typing(value, take), ...attributes });
}

/** The attributes of a field for a number. A phone's number pad has no minus sign, so a field that may need one gets the full keyboard. */
export function keypad(lowest: number = 0, isDecimal: boolean = false): Attributes {
  return { inputmode: lowest < 0 ? "text" : isDecimal ? "decimal" : "numeric", maxlength: 20, "data-number": true };
}

/** Anything but a plain number stays as it was typed, for the rules to read ("3,7") or refuse. */
export function readNumber(typed: string): Json {
  const plain = typed.trim();
  if (!plain) return null;
  return Number.isFinite(+plain) && String(+plain) === plain ? +plain : plain;
}

export function optionsOf(options: Options): View[] {
  return options.map(([value, label]) => el("option", { value }, label));
}

/** A value that is not on offer is shown all the same, so that it is never taken for another. */
export function choice(options: Options, value: string, take: (chosen: string) => unknown, attributes: Attributes = {}): View {
  const listed: Options = options.some(([id]) => id === value) ? options : [...options, [value, value]];
  const choose = (event: Event): unknown => typedIn(event) !== value && take(typedIn(event));
  return el("select", { value, ...onEither(choose), ...attributes }, optionsOf(listed));
}

export function tick(label: Child, checked: boolean, take: (checked: boolean) => unknown, attributes: Attributes = {}): View {
  const turn = (event: Event): unknown => controlOf(event).checked !== checked && take(!checked);
  const { class: look, ...own } = attributes;
  return el("label", { class: `flag ${look ?? ""}` }, el("input", { type: "checkbox", checked, ...onEither(turn), ...own }), label);
}

/** One of several, drawn as a button. */
export function radio(label: Child, checked: boolean, take: () => unknown, attributes: Attributes): View {
  const { class: look, ...own } = attributes;
  const pick = (event: Event): unknown => controlOf(event).checked && !checked && take();
  return el("label", { class: look }, el("input", { type: "radio", checked, ...onEither(pick), ...own }), label);
}

export function fileButton(label: string, accept: string, take: (file: File) => unknown, attributes: Attributes = {}): View {
  const pick = (event: Event): unknown => {
    const [file] = controlOf(event).files ?? [];
    controlOf(event).value = ""; // so that the same file can be chosen again
    return file && take(file);
  };
  return el("label", { class: "button file" }, label, el("input", { type: "file", accept, onchange: pick, ...attributes }));
}

export function field(label: Child, control: Child, ...under: Child[]): View {
  return el("label", {}, el("span", {}, label), control, under);
}

export const row = (...fields: Child[]): View => el("div", { class: "row" }, fields);

export const actionRow = (...buttons: Child[]): View => el("p", { class: "actions" }, buttons);

export const aside = (...words: Child[]): View => el("p", { class: "aside" }, words);

export function group(legend: Child, ...content: Child[]): View {
  return el("fieldset", { class: "fact" }, el("legend", {}, legend), content);
}

export function fold(title: Child, attributes: Attributes, ...content: Child[]): View {
  const key = typeof title === "string" ? title : undefined;
  return el("details", { class: "fold", key, ...attributes }, el("summary", {}, title), content);
}

export const isOpened = ({ currentTarget }: Event): boolean => (currentTarget as HTMLDetailsElement).open;
