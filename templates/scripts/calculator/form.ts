import type { Position } from "../game/shapes_gen.ts";
import { all, around, onActions, one, setAttribute, setChecked, setHidden, setText } from "../lib/dom.ts";
import { asList, asText, type Json, same } from "../lib/record.ts";
import { writeNumber } from "../lib/words.ts";
import { type Entries, pathAround, put } from "./entries.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const controls = "[name], [data-mirror]";

const pathOf = (control: Control): string => control.name || (control.dataset.mirror ?? "");

const isTicked = (control: Control): control is HTMLInputElement => control.type === "radio" || control.type === "checkbox";

function defaultOf(control: Control): string {
  return control instanceof HTMLSelectElement
    ? (control.querySelector<HTMLOptionElement>("[selected]")?.value ?? control.options[0]?.value ?? "")
    : control.defaultValue;
}

/** Anything but a plain number stays as it was typed, for the rules to read ("3,7") or refuse. */
function read(control: Control): Json {
  if (isTicked(control) && control.type === "checkbox") return control.checked === control.defaultChecked ? null : control.checked;
  const typed = control.value.trim();
  if (!typed) return null;
  return "number" in control.dataset && Number.isFinite(+typed) && String(+typed) === typed ? +typed : control.value;
}

function write(control: Control, value: Json): void {
  const id = asText(value).trim().toLowerCase();
  if (isTicked(control)) {
    const ticked = value === null ? control.defaultChecked : value === true;
    setChecked(control, control.type === "radio" ? control.value === id : ticked);
    return;
  }
  let text = value === null ? defaultOf(control) : asText(value);
  if (control instanceof HTMLSelectElement) text = [...control.options].find((option) => option.value.toLowerCase() === id)?.value ?? text;
  else if (typeof value === "number") text = writeNumber(value);
  if (control.value !== text) control.value = text;
}

/** Ties every named control below root to the entry of the same path. */
export class Form {
  /** The field being typed in: it is left as it is, and its keystrokes make one action. */
  private typing: Control | null = null;
  private hidden: string[] = [];

  constructor(
    private readonly root: HTMLElement,
    private readonly entries: Entries,
  ) {
    root.addEventListener("input", ({ target }) => this.take(target));
    root.addEventListener("change", ({ target }) => this.take(target));
    root.addEventListener("submit", (event) => event.preventDefault());
    root.addEventListener("focusout", ({ target }) => {
      if (target !== this.typing || !this.typing) return;
      write(this.typing, entries.get(pathOf(this.typing)));
      this.typing = null;
    });
    onActions(root, {
      less: (source) => this.step(source, -1),
      more: (source) => this.step(source, 1),
      now: (source) => this.setToRound(source),
      remove: (source) => this.removeEntry(source),
    });
  }

  /** Gives what was entered before the script arrived. */
  early(): [string, Json][] {
    const touched = (control: Control): boolean =>
      isTicked(control)
        ? control.checked !== control.defaultChecked && (control.checked || control.type === "checkbox")
        : control.value !== defaultOf(control);
    return all<Control>(controls, this.root)
      .filter(touched)
      .map((control) => [pathOf(control), read(control)]);
  }

  show({ lengths = {}, hidden = [], bounds = {} }: Partial<Position> = {}): void {
    this.hide(hidden);
    for (const [path, [min, max]] of Object.entries(bounds)) {
      for (const stepper of all(`[data-path="${CSS.escape(path)}"] .stepper`, this.root)) {
        setAttribute(stepper, "data-min", String(min));
        setAttribute(stepper, "data-max", String(max));
      }
    }
    for (const list of all("[data-list]", this.root)) this.fitList(list, lengths);
    for (const control of all<Control>(controls, this.root)) {
      const value = this.entries.get(pathOf(control));
      if (control !== this.typing || !same(read(control), value)) write(control, value);
    }
    for (const now of all("[data-do=now]", this.root)) {
      // A round that is already noted is corrected with its own buttons, never by a stray tap.
      const noted = !now.previousElementSibling?.matches("[data-list]") && Boolean(this.entries.get(pathAround(now)));
      setHidden(now, !this.round() || noted);
    }
  }

  /** A fact goes altogether once all its fields are hidden. */
  private hide(paths: string[]): void {
    if (same(paths, this.hidden)) return;
    this.hidden = paths;
    for (const field of all("[data-group] .field", this.root)) setHidden(field, paths.includes(field.dataset.path ?? ""));
    for (const group of all("[data-group], [data-group] > .row", this.root)) setHidden(group, !group.querySelector(".field:not([hidden])"));
  }

  private take(target: EventTarget | null): void {
    const control = around<Control>(target, controls);
    if (!control || (isTicked(control) && control.type === "radio" && !control.checked)) return;
    const again = this.typing === control;
    this.typing = isTicked(control) || control instanceof HTMLSelectElement ? null : control;
    this.entries.change(pathOf(control), [[pathOf(control), read(control)]], again);
  }

  private round(): number {
    return Number(this.entries.get("round")) || 0;
  }

  private step(source: HTMLElement, direction: 1 | -1): void {
    const stepper = source.parentElement ?? source;
    const field = one<HTMLInputElement>("input", stepper);
    const { min = "0", max = "0", step = "1", round } = stepper.dataset;
    const now = Number(asText(this.entries.get(pathOf(field)) ?? field.defaultValue).replace(",", ".")) || 0;
    // Steps land on multiples, so that an army of 1 PA goes to 100 and not 101.
    const steps = direction > 0 ? Math.floor(now / +step + 1e-9) + 1 : Math.ceil(now / +step - 1e-9) - 1;
    const next = round !== undefined && !now && direction > 0 ? this.round() || 1 : Number((steps * +step).toFixed(6));
    this.typing = null;
    put(this.entries, pathOf(field), Math.min(Math.max(next, +min), +max));
  }

  private setToRound(source: HTMLElement): void {
    const path = pathAround(source);
    const isList = source.previousElementSibling?.matches("[data-list]");
    put(this.entries, path, isList ? [...asList(this.entries.get(path)), this.round()] : this.round());
  }

  private removeEntry(source: HTMLElement): void {
    const row = source.closest("li");
    const path = row?.parentElement?.dataset.list ?? row?.parentElement?.dataset.rows;
    if (!row?.parentElement || !path) return;
    const at = [...row.parentElement.children].indexOf(row);
    around(row, "fieldset, form")?.querySelector<HTMLElement>("[data-add], li:first-child [data-do=more]")?.focus({ preventScroll: true });
    put(
      this.entries,
      path,
      asList(this.entries.get(path)).filter((_, i) => i !== at),
    );
  }

  /** An open list always ends with an empty row, to add to. */
  private fitList(list: HTMLElement, lengths: Record<string, number>): void {
    const path = list.dataset.list ?? "";
    const filled = asList(this.entries.get(path)).length;
    const fixed = "fixed" in list.dataset;
    const length = Math.max(1, fixed ? Math.max(filled, lengths[path.split(".")[0] ?? ""] ?? list.children.length) : filled + 1);
    while (list.children.length > length && !list.lastElementChild?.contains(this.typing)) list.lastElementChild?.remove();
    while (list.children.length < length) list.append(one("li", list).cloneNode(true));
    for (const [i, row] of all("li", list).entries()) {
      const field = one<HTMLInputElement>("input", row);
      field.name = `${path}.${i}`;
      field.setAttribute("aria-label", `${list.dataset.label} ${i + 1}`);
      setText(one("[data-rank]", row), String(i + 1));
    }
  }
}
