import { button, type Child, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { toasts } from "../lib/notices.ts";
import { asText, isObject, type JsonObject, same } from "../lib/record.ts";
import { labelled, say, t } from "../lib/words.ts";
import { type Clause, clauseAt, clauseText, factsOfKind, type Way, ways, writeClause } from "./clauses.ts";
import {
  adder,
  asYAML,
  choice,
  type Forms,
  field,
  figure,
  figureAt,
  item,
  type Options,
  otherKeys,
  row,
  section,
  sentence,
  setter,
  tick,
  wholeFigure,
  wordsAt,
} from "./controls.ts";
import { factName } from "./facts-form.ts";
import { addFact } from "./objectives.ts";
import { tracksForm } from "./setting-form.ts";
import { sidesOf, tracksOf } from "./settings.ts";
import { type Both, bothOf, type Sheet } from "./sheet.ts";
import { measuresOf, type Step, stepAt, stepText, writeStep } from "./steps.ts";

const another = "+";

const choicesOf = (sheet: Sheet, fact: string): JsonObject => {
  const { choices } = sheet.fact(fact);
  return isObject(choices) ? choices : {};
};

/** Clauses of one kind are about the same fact, unless their author asks for another. */
function clauseFor(sheet: Sheet, way: Way, wanted: string, from: number): Clause {
  const facts = wanted === another ? [] : factsOfKind(sheet, way.kind);
  const fact = facts.find((id) => id === wanted) ?? facts[0] ?? addFact(sheet, way.kind);
  const choices = Object.keys(choicesOf(sheet, fact));
  const usual = way.blank?.split(", ").filter((id) => way.kind !== "choice" || choices.includes(id));
  const blank = usual?.join(", ") || (choices.at(-1) ?? "");
  if (way.kind === "round") return { way, fact, blank, from: 0 };
  return { way, fact, blank, from: way.byRound ? Math.max(from, 1) : from };
}

function blankOf(forms: Forms, clause: Clause, take: (blank: string) => void): Child[] {
  if (!clause.way.blank) return [];
  if (clause.way.kind !== "choice")
    return [t("au moins", "at least"), wholeFigure(Number(clause.blank), (least) => take(String(least)), t("Au moins", "At least"))];
  const ticked = clause.blank.split(", ");
  return Object.entries(choicesOf(forms.sheet, clause.fact)).map(([id, label]) =>
    tick(say(bothOf(label)), ticked.includes(id), (on) =>
      take((on ? [...ticked, id] : ticked.filter((own) => own !== id)).join(", ") || id),
    ),
  );
}

/** An author's own words are never replaced, but they may no longer say what the calculator does. */
function offerText(forms: Forms, path: string, text: Both): void {
  const message = t("Le texte « Sur la page » ne dit peut-être plus la règle.", "The text “On the page” may no longer say the rule.");
  const take = button(labelled(t("Écrire", "Write"), say(text)), () => setter(forms, `${path}.text`)(text));
  toasts.warn("editor", message, take, toasts.closer("editor"));
}

function capOf(sheet: Sheet, track: string): Child {
  const { label = null, max } = Object(tracksOf(sheet)[track]);
  const cap = `${asText(max ?? null)} ${say(bothOf(label))}`;
  const message = t(
    `Un camp ne marque jamais plus de ${cap} en tout : voir «\u00a0Sortes de points\u00a0».`,
    `A side never scores more than ${cap} in all: see “Kinds of points”.`,
  );
  return max !== undefined && el("p", { class: "aside" }, message);
}

function clauseRows(forms: Forms, path: string, clause: Clause): Child[] {
  const { sheet } = forms;
  const { way, fact, from } = clause;
  const change = (make: (changed: Sheet) => Clause): void => {
    const isOwnText = !same(bothOf(sheet.get(`${path}.text`)), clauseText(sheet, clause));
    forms.change((changed) => {
      const fresh = make(changed);
      writeClause(changed, path, fresh);
      if (isOwnText) offerText(forms, path, clauseText(changed, fresh));
    });
  };
  const rewrite = (changes: Partial<Clause>): void => change(() => ({ ...clause, ...changes }));
  const restart = (own: Way, wanted: string): void => change((changed) => clauseFor(changed, own, wanted, from));
  const tracks: Options = Object.entries(tracksOf(sheet)).flatMap(([id, track]) =>
    isObject(track) && !track.sum ? [[id, say(bothOf(track.label ?? id))]] : [],
  );
  const facts: Options = factsOfKind(sheet, way.kind).map((id) => [id, factName(sheet, id)]);
  const moments: Options = [
    ["0", t("en fin de partie", "at the end")],
    ["1", t("à chaque tour", "each round")],
  ];
  const sides: Options = Object.entries(sidesOf(sheet)).map(([id, label]) => [id, say(bothOf(label))]);
  const track = sheet.text(`${path}.track`) || (tracks[0]?.[0] ?? "");
  const hasLimits = ["max", "max_per_round", "side"].some((key) => sheet.get(`${path}.${key}`) !== null);
  return [
    sentence(
      figure(sheet.get(`${path}.points`) ?? 1, setter(forms, `${path}.points`), "Points"),
      choice(tracks, track, setter(forms, `${path}.track`), t("Sorte de points", "Kind of points")),
      choice(
        ways.map(({ id, words }) => [id, say(words)]),
        way.id,
        (id) => restart(ways.find((own) => own.id === id) ?? way, fact),
        t("Pour quoi", "What for"),
      ),
      choice([...facts, [another, t("Nouveau…", "New…")]], fact, (id) => restart(way, id), t("Lequel", "Which")),
      ...blankOf(forms, clause, (blank) => rewrite({ blank })),
      way.kind !== "round" &&
        choice(
          moments.slice(way.byRound ? 1 : 0),
          String(Math.min(from, 1)),
          (chosen) => rewrite({ from: Number(chosen) }),
          t("Quand", "When"),
        ),
      from > 0 && t("dès le tour", "from round"),
      from > 0 && wholeFigure(from, (round) => rewrite({ from: Math.max(round, 1) }), t("Dès le tour", "From round")),
    ),
    capOf(sheet, track),
    wordsAt(forms, `${path}.text`, t("Sur la page", "On the page")),
    el(
      "details",
      { open: hasLimits },
      el("summary", {}, t("Limites", "Limits")),
      row(
        field(t("Au plus, en tout", "At most, in all"), figureAt(forms, `${path}.max`)),
        from > 0 && field(t("Au plus, par tour", "At most, in a round"), figureAt(forms, `${path}.max_per_round`)),
        field(
          t("Seulement pour", "Only for"),
          choice([["", t("Tous les camps", "Every side")], ...sides], sheet.text(`${path}.side`), setter(forms, `${path}.side`)),
        ),
      ),
    ),
    ...otherKeys(forms, path, ["points", "track", "per", "when", "each_round", "text", "max", "max_per_round", "side"]),
  ];
}

/** A score line whose formula no sentence says. */
function lineRows(forms: Forms, path: string): Child[] {
  if (!forms.sheet.get(`${path}.text`)) return [asYAML(forms, path)];
  return [
    row(field("Points", figure(forms.sheet.get(`${path}.points`) ?? 1, setter(forms, `${path}.points`)))),
    wordsAt(forms, `${path}.text`, t("Sur la page", "On the page")),
    ...otherKeys(forms, path, ["points", "text"]),
  ];
}

function addClause(sheet: Sheet): string {
  const clause = clauseFor(sheet, ways[0], "", 0);
  const path = sheet.insert("score", { points: 1, text: clauseText(sheet, clause) });
  writeClause(sheet, path, clause);
  return path;
}

export function scoreForm(forms: Forms): HTMLElement {
  const clauses = forms.sheet.paths("score").map((path, i) => {
    const clause = clauseAt(forms.sheet, path);
    return item(forms, path, `Clause ${i + 1}`, clause ? clauseRows(forms, path, clause) : lineRows(forms, path));
  });
  return section(
    t("Façons de marquer", "Ways to score"),
    ...clauses,
    actionRow(adder(forms, t("Façon de marquer", "Way to score"), addClause)),
    tracksForm(forms),
  );
}

function stepRows(forms: Forms, path: string, step: Step): Child[] {
  const measures = measuresOf(forms.sheet);
  const rewrite = (changes: Partial<Step>): void => forms.change((sheet) => writeStep(sheet, path, { ...step, ...changes }));
  const tests: Options = [
    ["0", t("qui a le plus de", "with the most")],
    ["1", t("qui atteint", "that reaches")],
  ];
  const remeasure = (chosen: string): void => rewrite({ measure: measures.find(({ formula }) => formula === chosen) ?? step.measure });
  return [
    sentence(
      t("Le camp", "The side"),
      choice(tests, String(Math.min(step.reach, 1)), (chosen) => rewrite({ reach: Number(chosen) }), t("Comment", "How")),
      step.reach > 0 && wholeFigure(step.reach, (reach) => rewrite({ reach: Math.max(reach, 1) }), t("Seuil", "Threshold")),
      choice(
        measures.map(({ formula, name }) => [formula, say(name)]),
        step.measure.formula,
        remeasure,
        t("Quoi", "What"),
      ),
      step.reach ? t("gagne.", "wins.") : t("gagne, avec une avance d’au moins", "wins, with a lead of at least"),
      !step.reach && wholeFigure(step.margin || 1, (margin) => rewrite({ margin: margin > 1 ? margin : 0 }), t("Avance", "Lead")),
    ),
    wordsAt(forms, `${path}.text`, t("Sur la page", "On the page")),
    ...otherKeys(forms, path, ["most", "win", "margin", "text"]),
  ];
}

function addStep(sheet: Sheet): string {
  const measures = measuresOf(sheet);
  const used = sheet.paths("result").map((path) => stepAt(sheet, path)?.measure.formula);
  const measure = measures.find(({ formula }) => !used.includes(formula)) ?? measures[0];
  if (!measure) return "";
  const step = { measure, reach: 0, margin: 0 };
  const path = sheet.insert("result", { most: measure.formula, text: stepText(step) });
  writeStep(sheet, path, step);
  return path;
}

export function resultForm(forms: Forms): HTMLElement {
  const steps = forms.sheet.paths("result").map((path, i) => {
    const step = stepAt(forms.sheet, path);
    return item(forms, path, `${t("Règle", "Rule")} ${i + 1}`, step ? stepRows(forms, path, step) : [asYAML(forms, path)]);
  });
  const hint = steps.length
    ? t(
        "Chaque règle départage les camps que la précédente laisse à égalité. Après la dernière, la partie est nulle.",
        "Each rule decides between the sides that the one before leaves level. After the last, the game is a draw.",
      )
    : t(
        "Sans autre règle, le plus haut total de la première sorte de points gagne.",
        "With no other rule, the highest total of the first kind of points wins.",
      );
  return section(
    t("Qui gagne", "Who wins"),
    el("p", { class: "aside" }, hint),
    ...steps,
    actionRow(adder(forms, t("Règle de victoire", "Rule for winning"), addStep)),
  );
}
