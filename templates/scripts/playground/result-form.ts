import { actionRow, aside, choice, type Options, tick } from "../lib/fields.ts";
import { asList, valueAt } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { choicesOf } from "./clauses.ts";
import {
  adder,
  asYAML,
  entry,
  type Forms,
  orderButtons,
  otherKeys,
  problemsAt,
  section,
  sentence,
  wholeFigure,
  wordsAt,
} from "./controls.ts";
import { bothOf, type Sheet } from "./sheet.ts";
import { isDecisive, measuresOf, type Step, stepAt, stepText, writeStep } from "./steps.ts";
import { addLeadersDeath, addThreshold, addTieBreak } from "./writing.ts";

/** At least one stays ticked. */
export function choiceBoxes(sheet: Sheet, fact: string, listed: string, take: (listed: string) => void): View[] {
  const ticked = listed.split(", ");
  return Object.entries(choicesOf(sheet, fact)).map(([id, label]) =>
    tick(say(bothOf(label)), ticked.includes(id), (on) =>
      take((on ? [...ticked, id] : ticked.filter((own) => own !== id)).join(", ") || id),
    ),
  );
}

function stepSentence(forms: Forms, path: string, step: Step): View {
  const rewrite = (changed: Step): void => forms.change((sheet) => writeStep(sheet, path, changed));
  if (step.test === "fate") {
    const boxes = choiceBoxes(forms.sheet, step.fact, step.fates, (fates) => rewrite({ ...step, fates }));
    return sentence(t("Un camp gagne aussitôt si le chef adverse est", "A side wins at once if the enemy leader is"), boxes);
  }
  const measures = measuresOf(forms.sheet);
  const options: Options = measures.map(({ formula, name }) => [formula, say(name)]);
  const remeasure = (chosen: string): void => {
    const measure = measures.find(({ formula }) => formula === chosen) ?? step.measure;
    rewrite({ ...step, measure, ...(measure.kind === "flag" && { reach: 1, margin: 0 }) });
  };
  const what = choice(options, step.measure.formula, remeasure, { "aria-label": t("Quoi", "What") });
  const isCounted = step.measure.kind !== "flag";
  if (step.test === "reach") {
    const threshold = wholeFigure(step.reach, (reach) => rewrite({ ...step, reach: Math.max(reach, 1) }), t("Seuil", "Threshold"));
    return sentence(
      t("Le premier camp qui atteint", "The first side to reach"),
      isCounted && threshold,
      what,
      t("gagne aussitôt.", "wins at once."),
    );
  }
  const lead = wholeFigure(step.margin || 1, (margin) => rewrite({ ...step, margin: margin > 1 ? margin : 0 }), t("Avance", "Lead"));
  const wins = isCounted ? [t("gagne, avec une avance d’au moins", "wins, with a lead of at least"), lead] : [t("gagne.", "wins.")];
  return sentence(t("Le camp qui a le plus de", "The side with the most"), what, ...wins);
}

function stepEntry(forms: Forms, path: string, rank: number): View {
  const { sheet } = forms;
  const step = stepAt(sheet, path);
  const content = step
    ? [
        stepSentence(forms, path, step),
        wordsAt(forms, `${path}.text`, t("Sur la page", "On the page")),
        otherKeys(forms, path, ["most", "win", "margin", "ends", "text"]),
      ]
    : asYAML(forms, path);
  // A way to win never goes after a comparison, where it would only break ties.
  const mayPass = (first: string, second: string): boolean => !isDecisive(sheet, first) || isDecisive(sheet, second);
  return entry(path, `${t("Règle", "Rule")} ${rank + 1}`, orderButtons(forms, path, undefined, mayPass), content, problemsAt(forms, path));
}

/** Says who wins, as the page will. */
function summary(sheet: Sheet): Child {
  const [measure] = measuresOf(sheet);
  const steps = sheet.paths("result").length ? sheet.get("result") : sheet.setting("result");
  const written = asList(steps).map((step) => say(bothOf(valueAt(step, "text") ?? valueAt(step, "use"))));
  const sentences = written.length || !measure ? written : [say(stepText(sheet, { test: "most", measure, margin: 0 }))];
  const draw = t("Sinon, la partie est nulle.", "Otherwise the game is a draw.");
  return el(
    "ol",
    { class: "outcome" },
    [...sentences, draw].map((text) => el("li", {}, text)),
  );
}

export function resultForm(forms: Forms): View {
  const hint = t(
    "La première règle qui désigne un seul camp décide. Si deux camps gagnent en même temps, la suivante les départage.",
    "The first rule that names one side decides. If two sides win at the same time, the next rule settles it.",
  );
  return section(
    t("Qui gagne", "Who wins"),
    summary(forms.sheet),
    forms.sheet.paths("result").length > 1 && aside(hint),
    forms.sheet.paths("result").map((path, rank) => stepEntry(forms, path, rank)),
    actionRow(
      adder(forms, t("Mort du chef", "The leader’s death"), addLeadersDeath),
      adder(forms, t("Seuil de victoire", "A winning threshold"), addThreshold),
      adder(forms, t("Départage", "A tie-break"), addTieBreak),
    ),
  );
}
