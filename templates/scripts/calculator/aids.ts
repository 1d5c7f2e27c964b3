import type { Rules } from "../game/rules.ts";
import type { Advice, Refusal, Sheet } from "../game/shapes_gen.ts";
import { roll } from "../lib/dice.ts";
import { all, around, el, onActions, one, redraw, setText } from "../lib/dom.ts";
import { asList } from "../lib/record.ts";
import { t } from "../lib/words.ts";
import { type Entries, pathAround, put } from "./entries.ts";

/** A die with more faces than this is typed, not tapped. */
const mostButtons = 20;

function facesOf(name: string, faces: number, label: string): HTMLElement[] {
  if (faces > mostButtons)
    return [el("input", { name, inputmode: "numeric", "aria-label": label, placeholder: `1–${faces}`, "data-number": true })];
  return Array.from({ length: faces }, (_, i) =>
    el("label", {}, el("input", { type: "radio", name, value: i + 1, "data-number": true }), el("span", {}, String(i + 1))),
  );
}

function showAdvice(aid: HTMLElement, advice: Advice): void {
  aid.dataset.faces = String(advice.faces);
  for (const [i, die] of all(".die", aid).entries()) {
    die.hidden = !advice.matters[i];
    redraw(one(".choices", die), advice.faces, () =>
      facesOf(`${aid.dataset.path}.dice.${i}`, advice.faces, one("legend", die).textContent ?? ""),
    );
  }
  for (const buttons of all(".actions", aid)) buttons.toggleAttribute("hidden", !advice.matters.includes(true));
  setText(one("output", aid), advice.answer);
  const odds = advice.odds.length > 1 ? advice.odds : [];
  for (const list of all(".odds", aid)) {
    redraw(list, odds, () =>
      odds.map(({ answer, ways }) => {
        const percent = Math.round((100 * ways) / advice.rolls);
        return el("li", {}, el("b", {}, `${ways}/${advice.rolls} · ${percent}${t(" %", "%")}`), answer);
      }),
    );
  }
}

/** Dice tables and small computations. A roll is an entry like any other, so it is saved and can be undone. */
export function startAids(calculator: HTMLElement, entries: Entries, opened: () => void): void {
  onActions(calculator, {
    roll: (source) => {
      const aid = around(source, "[data-aid]") ?? source;
      put(
        entries,
        `${pathAround(source)}.dice`,
        all(".die", aid).map(() => roll(Number(aid.dataset.faces ?? 6))),
      );
    },
    "pick-up": (source) => put(entries, `${pathAround(source)}.dice`, null),
  });
  // A die that is entered again starts a new roll, even on the face that it had.
  calculator.addEventListener("click", ({ target }) => {
    const face = around<HTMLInputElement>(target, ".die [type=radio]");
    const [, dice = "", die] = /^(.*)\.(\d+)$/.exec(face?.name ?? "") ?? [];
    if (face && entries.get(face.name) === Number(face.value)) put(entries, dice, asList(entries.get(dice)).slice(0, Number(die) + 1));
  });
  for (const aid of all("[data-aid]", calculator)) aid.addEventListener("toggle", opened);
}

/** Consults the aids that are open, and gives their refusals. */
export function showAids(calculator: HTMLElement, entries: Entries, rules: Rules, sheet: Sheet): Refusal[] {
  return all("[data-aid][open]", calculator).flatMap((aid) => {
    const path = aid.dataset.path ?? "";
    const { advice, refusal } = rules.consult(sheet, Number(aid.dataset.aid), entries.get(path));
    if (advice) showAdvice(aid, advice);
    else setText(one("output", aid), "");
    return refusal ? [{ ...refusal, fact: `${path}.${refusal.fact.startsWith("dice") ? "" : "facts."}${refusal.fact}` }] : [];
  });
}
