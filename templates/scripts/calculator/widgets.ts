import type { Fact } from "../game/shapes_gen.ts";
import { button, choice, keypad, type Options, readNumber, textInput, tick } from "../lib/fields.ts";
import { asList, asText, type Json } from "../lib/record.ts";
import { type Attributes, type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t, writeNumber } from "../lib/words.ts";
import { type Entries, put, type } from "./entries.ts";

// The controls of one entry, but for an objective's.

export interface Entry {
  fact: Fact;
  path: string;
  /** Names it in full, for screen readers. */
  spoken: string;
  /** A second control for the same entry has no name, so that each name stands for one control. */
  isMirror?: boolean;
}

function naming(entries: Entries, { path, spoken, isMirror }: Entry): Attributes {
  const disabled = entries.position.locked?.includes(path);
  return { [isMirror ? "data-mirror" : "name"]: path, "aria-label": spoken, disabled, ...entries.refusals.marks(path) };
}

export const writeEntry = (value: Json): string => (typeof value === "number" ? writeNumber(value) : asText(value));

export function numberInput(entries: Entries, entry: Entry, usual: string, attributes: Attributes = {}): View {
  const { fact, path } = entry;
  const value = entries.get(path);
  const lowest = entries.position.bounds[path]?.[0] ?? fact.min;
  return textInput(value === null ? usual : writeEntry(value), (typed) => type(entries, path, readNumber(typed)), {
    ...keypad(lowest, fact.kind === "number"),
    placeholder: usual || "–",
    ...naming(entries, entry),
    ...attributes,
  });
}

export function stepper(entries: Entries, entry: Entry, usual: string = writeNumber(entry.fact.default ?? 0)): View {
  const { fact, path, spoken } = entry;
  const { bounds, round } = entries.position;
  const [lowest, highest] = bounds[path] ?? [fact.min ?? 0, fact.max ?? 0];
  const size = fact.step || 1;
  const step = (direction: 1 | -1) => (): void => {
    const now = Number(asText(entries.get(path) ?? usual).replace(",", ".")) || 0;
    // Steps land on multiples, so that an army of 1 PA goes to 100 and not 101.
    const steps = direction > 0 ? Math.floor(now / size + 1e-9) + 1 : Math.ceil(now / size - 1e-9) - 1;
    const next = fact.kind === "round" && !now && direction > 0 ? round || 1 : Number((steps * size).toFixed(6));
    put(entries, path, Math.min(Math.max(next, lowest), highest));
  };
  const disabled = entries.position.locked?.includes(path);
  return el(
    "span",
    { class: "stepper" },
    button("−", step(-1), { "data-do": "less", "aria-label": labelled(t("Moins", "Less"), spoken), disabled }),
    numberInput(entries, entry, usual),
    button("+", step(1), { "data-do": "more", "aria-label": labelled(t("Plus", "More"), spoken), disabled }),
  );
}

export function flag(entries: Entries, entry: Entry, label: Child): View {
  const usual = entry.fact.default === 1;
  const value = entries.get(entry.path);
  const turn = (checked: boolean): void => put(entries, entry.path, checked === usual ? null : checked);
  return tick(label, value === null ? usual : value === true, turn, { value: "true", ...naming(entries, entry) });
}

export function optionsFor({ choices, allowed = [] }: Fact): Options {
  return choices?.map(({ id, label }) => [id, say(label)]) ?? allowed.map((n) => [String(n), writeNumber(n)]);
}

export function select(entries: Entries, entry: Entry): View {
  const longestShort = 13; // letters that fit half a phone's width
  const { fact, path } = entry;
  const options = optionsFor(fact);
  const usual = fact.choices?.find(({ code }) => code === (fact.default ?? 0))?.id ?? String(fact.default ?? 0);
  const value = asText(entries.get(path)).trim().toLowerCase() || usual;
  const isWordy = options.some(([, label]) => label.length > longestShort);
  const take = (chosen: string): void => put(entries, path, fact.choices ? chosen : Number(chosen));
  return choice(options, value, take, { class: isWordy && "wordy", ...naming(entries, entry) });
}

/** An open list always ends with an empty row, to add to. */
export function list(entries: Entries, entry: Entry, groupPath: string): View {
  const { fact, path, spoken } = entry;
  const filled = asList(entries.get(path)).length;
  const length = fact.length ? Math.max(1, filled, entries.position.lengths[groupPath] ?? 0) : filled + 1;
  const item = say(fact.item ?? {}) || t("N°", "No.");
  const rowAt = (i: number): View => {
    const own = { fact, path: `${path}.${i}`, spoken: `${spoken} ${i + 1}` };
    const remove = (): void => entries.act({ do: "remove", path: own.path });
    return el(
      "li",
      {},
      el("span", { class: "aside" }, `${item} ${i + 1}`),
      stepper(entries, own, fact.length ? undefined : ""),
      !fact.length && button("×", remove, { "data-do": "remove", "aria-label": t("Retirer", "Remove") }),
      entries.refusals.take(entries, own.path),
    );
  };
  const rows = Array.from({ length }, (_, i) => rowAt(i));
  return el("ol", { class: "entries", "data-list": path, "data-fixed": fact.length !== undefined }, rows);
}

/** A round that is already noted is corrected with its own buttons, never by a stray tap. */
export function thisRound(entries: Entries, { fact, path }: Entry): Child {
  const { round } = entries.position;
  const value = entries.get(path);
  const isList = fact.list && !fact.by_round;
  const note = (): void => put(entries, path, isList ? [...asList(value), round] : round);
  return fact.kind === "round" && round > 0 && (isList || !value) && button(t("Ce tour-ci", "This round"), note, { "data-do": "now" });
}
