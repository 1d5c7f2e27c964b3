import type { ScoreSheet } from "../calculator/score-sheet.ts";
import { actionRow, button } from "../lib/fields.ts";
import { asList, asText, isObject, type Json, valueAt } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t, writeDate } from "../lib/words.ts";
import { type Forms, item, section } from "./controls.ts";
import { sidesOf, tracksOf } from "./settings.ts";
import type { Problem } from "./shapes_gen.ts";
import { bothOf, lastKey, type Sheet } from "./sheet.ts";

/** Gives what an example of a game must expect, or throws why it has no result. */
type Expect = (game: Json) => Json;

function keep(sheet: Sheet, calculator: ScoreSheet | null, expect: Expect): string {
  if (!calculator || calculator.open.shown.verdict.state === "blank")
    throw new Error(t("Saisissez d’abord une partie dans le calculateur de l’aperçu.", "First enter a game in the preview’s calculator."));
  if (calculator.open.rules?.explain(calculator.open.game)?.result.overridden)
    throw new Error(t("Un exemple ne peut pas contenir de décision de l’arbitre.", "An example cannot hold a referee’s decision."));
  const { facts = {}, absent = {}, cards = null, first = null, teams = null } = calculator.open.game;
  const more = { ...(cards && { cards }), ...(first && { first }), ...(teams && { teams }) };
  const away = isObject(absent) ? Object.keys(absent).filter((side) => absent[side]) : [];
  return sheet.insert("examples", {
    name: writeDate(Date.now()),
    facts,
    ...(away.length > 0 && { absent: away }),
    ...more,
    expect: expect({ facts, absent, ...more }),
  });
}

function renew(sheet: Sheet, path: string, expect: Expect): void {
  const absent = Object.fromEntries(asList(sheet.get(`${path}.absent`)).map((side) => [asText(side), true]));
  const { facts = null, cards = null, first = null, teams = null } = sheet.object(path);
  sheet.set(`${path}.expect`, expect({ facts, absent, cards, first, teams }));
  sheet.set(`${path}.refused`, null);
}

function expected(sheet: Sheet, path: string): string {
  const tracks = tracksOf(sheet);
  const sides = Object.entries(sidesOf(sheet)).map(([side, name]) => {
    const totals = Object.entries(sheet.object(`${path}.expect.${side}`));
    const written = totals.map(([id, total]) => `${asText(total)} ${say(bothOf(valueAt(tracks, `${id}.label`) ?? id))}`);
    return totals.length ? labelled(say(bothOf(name)), written.join(", ")) : "";
  });
  return sides.filter(Boolean).join(" · ");
}

/** Puts one plain problem in place of those of each example. */
export function withPlainExamples(problems: Problem[]): Problem[] {
  const byExample = new Map<string, Problem>();
  const others = problems.filter(({ path }) => !path.startsWith("examples."));
  for (const problem of problems.filter((own) => !others.includes(own))) {
    const path = problem.path.split(".", 2).join(".");
    const number = Number(lastKey(path)) + 1;
    const message = t(
      `La partie d’exemple n° ${number} ne correspond plus au scénario. Mettez-la à jour, ou retirez-la.`,
      `Example game ${number} no longer fits the scenario. Bring it up to date, or remove it.`,
    );
    if (!byExample.has(path)) byExample.set(path, { ...problem, path, message });
  }
  return [...others, ...byExample.values()];
}

function renewal(forms: Forms, path: string, expect: Expect): Child {
  const renewed = (sheet: Sheet): void => {
    try {
      renew(sheet, path, expect);
    } catch {
      throw new Error(
        t(
          "Cette partie ne peut plus être jouée dans ce scénario. Retirez-la.",
          "This game can no longer be played in this scenario. Remove it.",
        ),
      );
    }
  };
  const isWrong = forms.problems.some((problem) => problem.path === path) && !forms.sheet.get(`${path}.aid`);
  return isWrong && actionRow(button(t("Prendre le nouveau résultat", "Take the new result"), () => forms.change(renewed)));
}

export function examplesForm(forms: Forms, calculator: () => ScoreSheet | null, expect: Expect): View {
  const examples = forms.sheet.paths("examples").map((path, i) => {
    const name = [`${i + 1}.`, forms.sheet.text(`${path}.name`)].join(" ").trim();
    return item(forms, path, name, [el("p", { class: "aside" }, expected(forms.sheet, path)), renewal(forms, path, expect)]);
  });
  const hint = t(
    "Jouez une partie dans l’aperçu, puis gardez-la : vous serez prévenu si une modification change son résultat.",
    "Play a game in the preview, then keep it: you will be told if an edit changes its result.",
  );
  const add = button(t("Garder comme exemple", "Keep as an example"), () => forms.change((sheet) => keep(sheet, calculator(), expect)));
  return section(t("Parties d’exemple", "Example games"), el("p", { class: "aside" }, hint), ...examples, actionRow(add));
}
