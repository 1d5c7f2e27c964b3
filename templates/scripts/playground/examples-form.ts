import type { ScoreSheet } from "../calculator/score-sheet.ts";
import { el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { asList, asText, isObject, type Json } from "../lib/record.ts";
import { t, writeDate } from "../lib/words.ts";
import { action, type Forms, item, section } from "./controls.ts";
import type { Sheet } from "./sheet.ts";

/** Gives what an example of a game must expect, or throws why it has no result. */
type Expect = (game: Json) => Json;

function keep(sheet: Sheet, calculator: ScoreSheet | null, expect: Expect): string {
  if (!calculator?.open.isPlayed)
    throw new Error(t("Saisissez d’abord une partie dans le calculateur de l’aperçu.", "First enter a game in the preview’s calculator."));
  if (calculator.play?.result?.overridden)
    throw new Error(t("Un exemple ne peut pas contenir de décision de l’arbitre.", "An example cannot hold a referee’s decision."));
  const { facts = {}, absent = {} } = calculator.open.game;
  const away = isObject(absent) ? Object.keys(absent).filter((side) => absent[side]) : [];
  return sheet.insert("examples", {
    name: writeDate(Date.now()),
    facts,
    ...(away.length > 0 && { absent: away }),
    expect: expect({ facts, absent }),
  });
}

function renew(sheet: Sheet, path: string, expect: Expect): void {
  const absent = Object.fromEntries(asList(sheet.get(`${path}.absent`)).map((side) => [asText(side), true]));
  sheet.set(`${path}.expect`, expect({ facts: sheet.get(`${path}.facts`), absent }));
  sheet.set(`${path}.refused`, null);
}

export function examplesForm(forms: Forms, calculator: () => ScoreSheet | null, expect: Expect): HTMLElement {
  const examples = forms.sheet.paths("examples").map((path, i) => {
    const isWrong = forms.problems.some((problem) => `${problem.path}.`.startsWith(`${path}.`)) && !forms.sheet.get(`${path}.aid`);
    const take = action(t("Prendre le nouveau résultat", "Take the new result"), () => forms.change((sheet) => renew(sheet, path, expect)));
    return item(forms, path, forms.sheet.text(`${path}.name`) || `${t("Exemple", "Example")} ${i + 1}`, [isWrong && actionRow(take)]);
  });
  const hint = t(
    "Jouez une partie dans l’aperçu, puis gardez-la : vous serez prévenu si une modification change son résultat.",
    "Play a game in the preview, then keep it: you will be told if an edit changes its result.",
  );
  const add = action(t("Garder comme exemple", "Keep as an example"), () => forms.change((sheet) => keep(sheet, calculator(), expect)));
  return section(t("Exemples", "Examples"), el("p", { class: "aside" }, hint), ...examples, actionRow(add));
}
