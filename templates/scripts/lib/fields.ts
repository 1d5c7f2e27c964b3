import { all, type Child, el } from "./dom.ts";
import { labelled } from "./words.ts";

/** A label with its control, and what the control holds. */
export interface Field<C, V> {
  label: HTMLElement;
  control: C;
  value(): V;
}

export function textField(label: string, value: string = "", longest: number = 60): Field<HTMLInputElement, string> {
  const control = el("input", { value, maxlength: longest, autocomplete: "off" });
  return { label: el("label", {}, label, control), control, value: () => control.value.trim().normalize() };
}

/** Anything but a plain number stays as it was typed, for the rules to read or refuse. */
export function numberField(label: string, value: unknown = ""): Field<HTMLInputElement, string | number> {
  const field = textField(label, String(value), 20);
  field.control.inputMode = "numeric";
  field.control.dataset.number = "";
  return { ...field, value: () => (/^\d{1,9}$/.test(field.value()) ? Number(field.value()) : field.value()) };
}

export function selectField(label: string, options: [value: string, label: string][], value?: string): Field<HTMLSelectElement, string> {
  const control = el("select", {}, ...options.map(([id, text]) => el("option", { value: id, selected: id === value }, text)));
  return { label: el("label", {}, el("span", {}, label), control), control, value: () => control.value };
}

export function flagField(label: string, checked: boolean = false): Field<HTMLInputElement, boolean> {
  const control = el("input", { type: "checkbox", checked });
  return { label: el("label", { class: "flag" }, control, label), control, value: () => control.checked };
}

/** Boxes to tick, which give the ids of those that are ticked. */
export function flagsField<T>(ids: T[], labelOf: (id: T) => string, ticked: T[] = []): { label: HTMLElement; value(): T[] } {
  const boxes = ids.map((id) => flagField(labelOf(id), ticked.includes(id)));
  return { label: el("div", {}, ...boxes.map(({ label }) => label)), value: () => ids.filter((_, i) => boxes[i]?.value()) };
}

export function fieldRow(...fields: { label: HTMLElement }[]): HTMLElement {
  return el("div", { class: "row" }, ...fields.map(({ label }) => label));
}

export function submitButton(label: string): HTMLButtonElement {
  return el("button", { type: "submit", class: "primary" }, label);
}

/** Why a form is refused. fact is the path of the entry at fault. */
export interface Refused {
  message: string;
  fact?: string;
}

/** Lets a refusal whose path ends with key name this field. */
export function keyed<F extends { label: HTMLElement }>(key: string, field: F, name?: string): F {
  field.label.dataset.key = key;
  field.label.dataset.label = name ?? field.label.firstChild?.textContent ?? "";
  return field;
}

export type Send = () => Refused | undefined | Promise<Refused | undefined>;

/** A form that says why it was refused, and keeps what was typed. */
export function formOf(send: Send, ...content: Child[]): HTMLFormElement {
  const reason = el("div", { role: "alert" });
  const form = el("form", { novalidate: true }, ...content, reason);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const refused = await send();
    for (const mended of all("[aria-invalid]", form)) mended.removeAttribute("aria-invalid");
    reason.replaceChildren();
    if (!refused) return;
    const field = all("[data-key]", form).findLast(({ dataset }) => `.${refused.fact}`.endsWith(`.${dataset.key}`));
    field?.querySelector("input, select")?.setAttribute("aria-invalid", "true");
    reason.append(el("p", { class: "refusal" }, field ? labelled(field.dataset.label ?? "", refused.message) : refused.message));
    reason.scrollIntoView({ block: "nearest" });
  });
  return form;
}

export function actionRow(...buttons: Child[]): HTMLElement {
  return el("p", { class: "actions" }, ...buttons);
}
