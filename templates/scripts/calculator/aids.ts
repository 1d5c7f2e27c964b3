import type { Answer, Rules } from "../game/rules.ts";
import type { Advice, Aid } from "../game/shapes_gen.ts";
import { roll } from "../lib/dice.ts";
import { actionRow, aside, button, isOpened, keypad, readNumber, textInput } from "../lib/fields.ts";
import { type Child, el, type Kept, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { type Entries, part, put, type } from "./entries.ts";
import { askedAt, factGroups } from "./facts.ts";
import { foldOf } from "./refusals.ts";
import { writeEntry } from "./widgets.ts";

// Dice tables and small computations. A roll is an entry like any other, so it is saved and can be undone.

/** A die with more faces than this is typed, not tapped. */
const mostButtons = 20;

function die(entries: Entries, aid: Aid, rank: number, { faces = 0, matters = [] }: Partial<Advice>): View {
  const path = `aids.${aid.id}.dice.${rank}`;
  const label = say(aid.dice_labels?.[rank] ?? {}) || `${t("Dé", "Die")}${aid.dice === 1 ? "" : ` ${rank + 1}`}`;
  // A die that is tapped again starts a new roll, even on the face that it had.
  const face = (value: number): View => {
    const box = el("input", {
      type: "radio",
      name: path,
      value,
      checked: entries.get(path) === value,
      onclick: () => put(entries, path, value),
    });
    return el("label", {}, box, el("span", {}, String(value)));
  };
  const attributes = { ...keypad(), name: path, "aria-label": label, placeholder: `1–${faces}` };
  const control =
    faces > mostButtons || !faces
      ? textInput(writeEntry(entries.get(path)), (typed) => type(entries, path, readNumber(typed)), attributes)
      : Array.from({ length: faces }, (_, i) => face(i + 1));
  const hidden = !matters[rank] && (faces > 0 || entries.get(path) === null);
  return el("fieldset", { class: "fact die", hidden }, el("legend", {}, label), el("div", { class: "choices" }, control));
}

function oddsOf({ odds = [], rolls = 1 }: Partial<Advice>): Child {
  const chance = (ways: number): string => `${ways}/${rolls} · ${Math.round((100 * ways) / rolls)}${t(" %", "%")}`;
  const rows = odds.map(({ answer, ways }) => el("li", {}, el("b", {}, chance(ways)), answer));
  return odds.length > 1 && el("ul", { class: "odds", "aria-label": t("Probabilités", "Odds") }, rows);
}

function aidView(entries: Entries, aid: Aid, index: number, { refusal, ...advice }: Answer<Advice>): View {
  const path = `aids.${aid.id}`;
  const ranks = Array.from({ length: aid.dice ?? 0 }, (_, rank) => rank);
  const rollAll = (): void =>
    put(
      entries,
      `${path}.dice`,
      ranks.map(() => roll(advice.faces ?? 6)),
    );
  const rollLabel = ranks.length > 1 ? t("Lancer les dés", "Roll the dice") : t("Lancer le dé", "Roll the die");
  const help = say(aid.help ?? {});
  const ontoggle = (event: Event): unknown => entries.unfolded.set(path, isOpened(event));
  return foldOf(entries, say(aid.title), { class: "aid", "data-aid": index, "data-path": path, ontoggle }, () => [
    help && aside(help),
    factGroups(entries, askedAt(`${path}.facts.`, aid.facts)),
    ranks.map((rank) => die(entries, aid, rank, advice)),
    ranks.length > 0 &&
      (refusal !== undefined || advice.matters?.includes(true)) &&
      actionRow(
        button(rollLabel, rollAll, { "data-do": "roll" }),
        button(t("Effacer", "Clear"), () => put(entries, `${path}.dice`, null), { "data-do": "pick-up" }),
      ),
    entries.refusals.take(entries, path),
    el("output", {}, advice.answer),
    oddsOf(advice),
  ]);
}

export function aids(entries: Entries, rules: Rules | undefined): Kept[] {
  return (entries.sheet.aids ?? []).map((aid, index) => {
    const path = `aids.${aid.id}`;
    const answer = (entries.unfolded.get(path) && rules?.consult(index, entries.get(path))) || {};
    const { refusal } = answer;
    if (refusal) entries.refusals.add({ ...refusal, fact: `${path}.${refusal.fact.startsWith("dice") ? "" : "facts."}${refusal.fact}` });
    return part(entries, path, [entries.get(path), answer], () => aidView(entries, aid, index, answer));
  });
}
