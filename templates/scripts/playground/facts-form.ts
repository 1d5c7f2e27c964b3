import { actionRow, button, field } from "../lib/fields.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { type FactKind, factsOfKind, newFacts } from "./clauses.ts";
import { adder, asYAML, type Forms, figureAt, hintAt, item, otherKeys, section, wholeFigure, words, wordsAt } from "./controls.ts";
import { removeChoice, removeFact } from "./follow.ts";
import { addFact, countOf, mostObjectives, removeObjective, renameObjective, setCount } from "./objectives.ts";
import { bothOf, lastKey, type Sheet, stock } from "./sheet.ts";

const newChoice = stock("Autre", "Other");

export const factName = (sheet: Sheet, fact: string): string => say(bothOf(sheet.fact(fact).label ?? null)) || fact;

const isShared = (sheet: Sheet, fact: string): boolean => sheet.get(`facts.${fact}`) === "from_pack";

function objective(forms: Forms, fact: string): View {
  const path = `facts.${fact}`;
  if (isShared(forms.sheet, fact)) return item(forms, path, factName(forms.sheet, fact), [asYAML(forms, path)]);
  const count = countOf(forms.sheet, fact);
  const recount = (wanted: number): void => forms.change((sheet) => setCount(sheet, fact, wanted));
  const stepper = el(
    "span",
    { class: "stepper" },
    button("−", () => recount(count - 1), { "aria-label": t("Un de moins", "One fewer"), disabled: count <= 1 }),
    wholeFigure(count, recount, t("Combien", "How many"), path),
    button("+", () => recount(count + 1), { "aria-label": t("Un de plus", "One more"), disabled: count >= mostObjectives }),
  );
  const content = [
    words(t("Nom", "Name"), forms.sheet.get(`${path}.label`), (label) => forms.change((sheet) => renameObjective(sheet, fact, label))),
    el("p", { class: "sentence" }, stepper, el("span", {}, t("sur la table", "on the table"))),
    hintAt(path),
    ...otherKeys(forms, path, ["kind", "label", "count", "per_round", "per_turn"]),
  ];
  return item(forms, path, factName(forms.sheet, fact), content, (sheet) => removeObjective(sheet, fact));
}

export function objectivesForm(forms: Forms): View {
  const facts = factsOfKind(forms.sheet, "control");
  const hint = t(
    "Un objectif est numéroté sur le plan, compté dans le matériel, et demandé par le calculateur.",
    "An objective is numbered on the map, counted among the pieces, and asked about in the calculator.",
  );
  return section(
    t("Objectifs", "Objectives"),
    !facts.length && el("p", { class: "aside" }, hint),
    ...facts.map((fact) => objective(forms, fact)),
    actionRow(adder(forms, t("Objectif", "Objective"), (sheet) => `facts.${addFact(sheet, "control")}`)),
  );
}

function choiceRows(forms: Forms, path: string): Child[] {
  const rows = forms.sheet.paths(path).map((own, i) => {
    const remove = button("×", () => forms.change((sheet) => removeChoice(sheet, own)), {
      "aria-label": t("Retirer ce choix", "Remove this choice"),
    });
    return el("div", { class: "line", "data-path": own }, wordsAt(forms, own, `${t("Choix", "Choice")} ${i + 1}`), remove);
  });
  const add = (sheet: Sheet): string => {
    const own = `${path}.${sheet.freeID("other")}`;
    sheet.set(own, newChoice);
    return own;
  };
  return [
    el("details", {}, el("summary", {}, t("Choix proposés", "Choices")), ...rows, actionRow(adder(forms, t("Choix", "Choice"), add))),
  ];
}

function question(forms: Forms, fact: string): View {
  const { sheet } = forms;
  const path = `facts.${fact}`;
  const kind = (Object.keys(newFacts) as FactKind[]).find((own) => !isShared(sheet, fact) && factsOfKind(sheet, own).includes(fact));
  const content = kind
    ? [
        wordsAt(forms, `${path}.label`, t("Nom", "Name")),
        kind === "count" && el("div", { class: "row" }, field(t("Au plus", "At most"), figureAt(forms, `${path}.max`))),
        ...(kind === "choice" ? choiceRows(forms, `${path}.choices`) : []),
        ...otherKeys(forms, path, ["kind", "label", "each", "per_round", "per_turn", "choices", kind === "count" ? "max" : ""]),
      ]
    : [asYAML(forms, path)];
  return item(forms, path, factName(sheet, fact), content, (changed) => removeFact(changed, fact));
}

/** The facts that are not objectives. A clause adds those that it needs. */
export function questionsForm(forms: Forms): Child {
  const objectives = factsOfKind(forms.sheet, "control");
  const facts = forms.sheet
    .paths("facts")
    .map(lastKey)
    .filter((fact) => !objectives.includes(fact));
  return (
    facts.length > 0 && section(t("Ce que les joueurs saisissent", "What players enter"), ...facts.map((fact) => question(forms, fact)))
  );
}
