import { asText, isObject, type JsonObject } from "../lib/record.ts";
import { atTheEnd, choiceWords, factsOfKind, withoutEnd } from "./clauses.ts";
import { tracksOf } from "./settings.ts";
import { type Both, nameOf, type Sheet } from "./sheet.ts";
import { worded } from "./wording.ts";

/** Something that sides can be compared on. */
export interface Measure {
  formula: string;
  name: Both;
  fact: string;
  kind: "track" | "control" | "count" | "flag";
}

/** A step of the result that reads as a sentence. */
export type Step =
  | { test: "most"; measure: Measure; margin: number }
  | { test: "reach"; measure: Measure; reach: number }
  | { test: "fate"; fact: string; fates: string };

export const factOfStep = (step: Step | undefined): string | undefined => (step?.test === "fate" ? step.fact : step?.measure.fact);

export function measuresOf(sheet: Sheet): Measure[] {
  const of = (kind: Measure["kind"] & ("control" | "count" | "flag"), formula: (fact: string) => string): Measure[] =>
    factsOfKind(sheet, kind).map((fact) => ({ kind, fact, formula: formula(fact), name: nameOf(sheet.fact(fact).label ?? null) }));
  const tracks = Object.entries(tracksOf(sheet)).map(
    ([id, track]): Measure => ({ kind: "track", formula: id, fact: "", name: nameOf(isObject(track) ? (track.label ?? id) : id) }),
  );
  return [...tracks, ...of("control", (id) => `held(${id})`), ...of("count", (id) => id), ...of("flag", (id) => `count(${id})`)];
}

export function stepAt(sheet: Sheet, path: string): Step | undefined {
  const { most, win, margin = 0 } = sheet.object(path);
  const [, fact = "", fates = ""] = /^one_of\(enemy\.(\w+), (\w+(?:, \w+)*)\)$/.exec(withoutEnd(asText(win ?? null))) ?? [];
  if (factsOfKind(sheet, "choice").includes(fact)) return { test: "fate", fact, fates };
  const [, reached, reach] = /^(.+) >= ([1-9]\d*)$/.exec(asText(win ?? null)) ?? [];
  const measure = measuresOf(sheet).find(({ formula }) => formula === withoutEnd(reached ?? asText(most ?? null)));
  if (!measure || typeof margin !== "number") return undefined;
  return reach ? { test: "reach", measure, reach: Number(reach) } : { test: "most", measure, margin };
}

function keysOf(sheet: Sheet, step: Step): JsonObject {
  if (step.test === "fate") return { win: atTheEnd(sheet, step.fact, `one_of(enemy.${step.fact}, ${step.fates})`), ends: true };
  const formula = atTheEnd(sheet, step.measure.fact, step.measure.formula);
  return step.test === "reach" ? { win: `${formula} >= ${step.reach}`, ends: true } : { most: formula, margin: step.margin || null };
}

/** A way to win ends the game, so that no later round can take the win away. */
export function writeStep(sheet: Sheet, path: string, step: Step): void {
  const keys = { win: null, most: null, margin: null, ends: null, ...keysOf(sheet, step) };
  for (const [key, value] of Object.entries(keys)) sheet.set(`${path}.${key}`, value);
}

const texts = {
  fate: { fr: "Un camp gagne aussitôt si le $name adverse est $blank.", en: "A side wins at once if the enemy $name is $blank." },
  holds: { fr: "Le premier camp qui tient $counted gagne aussitôt.", en: "The first side to hold $counted wins at once." },
  reaches: { fr: "Le premier camp qui atteint $blank $name gagne aussitôt.", en: "The first side to reach $blank $name wins at once." },
  does: { fr: "Le premier camp qui réussit ceci gagne aussitôt : $name.", en: "The first side to do this wins at once: $name." },
  holdsMost: { fr: "Le camp qui tient le plus $of gagne", en: "The side that holds the most $many wins" },
  hasMost: { fr: "Le camp qui a le plus $ofname gagne", en: "The side with the most $name wins" },
  didAlone: { fr: "Le camp qui a seul réussi ceci gagne : $name", en: "The side that alone has done this wins: $name" },
};

export function stepText(sheet: Sheet, step: Step): Both {
  if (step.test === "fate")
    return worded(texts.fate, nameOf(sheet.fact(step.fact).label ?? null), choiceWords(sheet, step.fact, step.fates));
  const { kind, name } = step.measure;
  const blank = String(step.test === "reach" ? step.reach : step.margin);
  const fill = (template: Both): Both => worded(template, name, { fr: blank, en: blank });
  if (step.test === "reach") return fill(kind === "control" ? texts.holds : kind === "flag" ? texts.does : texts.reaches);
  const { fr, en } = fill(kind === "control" ? texts.holdsMost : kind === "flag" ? texts.didAlone : texts.hasMost);
  return step.margin > 1
    ? { fr: `${fr}, avec au moins ${blank} d’avance.`, en: `${en}, with a lead of at least ${blank}.` }
    : { fr: `${fr}.`, en: `${en}.` };
}

/** Such a step decides by itself, so it comes before any that compares the sides. */
export const isDecisive = (sheet: Sheet, path: string): boolean => sheet.get(`${path}.most`) === null && sheet.get(`${path}.use`) === null;

/** Without steps of its own a sheet has its pack's, or else the most of its first points. Any change starts by writing those down. */
export function ownResult(sheet: Sheet): void {
  const [measure] = measuresOf(sheet);
  if (sheet.paths("result").length || !measure) return;
  const step: Step = { test: "most", measure, margin: 0 };
  const shared = sheet.setting("result");
  sheet.set("result", Array.isArray(shared) && shared.length ? shared : [{ most: measure.formula, text: stepText(sheet, step) }]);
}

/** Puts a step where it belongs: a way to win after the others, and a tie-break last. */
export function addStep(sheet: Sheet, step: Step): string {
  ownResult(sheet);
  const paths = sheet.paths("result");
  const firstComparison = paths.findIndex((path) => !isDecisive(sheet, path));
  const place = step.test === "most" || firstComparison < 0 ? paths.length : firstComparison;
  const { margin, ...keys } = keysOf(sheet, step);
  return sheet.insert("result", { ...keys, ...(margin && { margin }), text: stepText(sheet, step) }, place);
}
