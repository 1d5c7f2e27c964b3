import { asText, isObject } from "../lib/record.ts";
import { atTheEnd, factsOfKind, withoutEnd } from "./clauses.ts";
import { tracksOf } from "./settings.ts";
import { type Both, nameOf, type Sheet } from "./sheet.ts";

/** Something that sides can be compared on. */
export interface Measure {
  formula: string;
  name: Both;
  fact: string;
}

/** A step of the result that reads as a sentence: the most of a measure wins, or reaching so much of it does. */
export interface Step {
  measure: Measure;
  reach: number;
  margin: number;
}

export function measuresOf(sheet: Sheet): Measure[] {
  const named = (formula: string, fact: string): Measure => ({ formula, fact, name: nameOf(sheet.fact(fact).label ?? null) });
  return [
    ...Object.entries(tracksOf(sheet)).map(([id, track]) => ({
      formula: id,
      fact: "",
      name: nameOf(isObject(track) ? (track.label ?? id) : id),
    })),
    ...factsOfKind(sheet, "control").map((id) => named(`held(${id})`, id)),
    ...factsOfKind(sheet, "count").map((id) => named(id, id)),
    ...factsOfKind(sheet, "flag").map((id) => named(`count(${id})`, id)),
  ];
}

export function stepAt(sheet: Sheet, path: string): Step | undefined {
  const { most, win, margin } = sheet.object(path);
  const [, reached, reach] = /^(.+) >= (\d+)$/.exec(asText(win ?? null)) ?? [];
  const measure = measuresOf(sheet).find(({ formula }) => formula === withoutEnd(reached ?? asText(most ?? null)));
  const isPlain = typeof (margin ?? 0) === "number" && reach !== "0";
  return measure && isPlain ? { measure, reach: Number(reach ?? 0), margin: Number(margin ?? 0) } : undefined;
}

export function writeStep(sheet: Sheet, path: string, { measure, reach, margin }: Step): void {
  const formula = atTheEnd(sheet, measure.fact, measure.formula);
  const keys = reach ? { win: `${formula} >= ${reach}`, most: null, margin: null } : { most: formula, win: null, margin: margin || null };
  for (const [key, value] of Object.entries(keys)) sheet.set(`${path}.${key}`, value);
}

export function stepText({ measure: { name }, reach, margin }: Step): Both {
  if (reach) return { fr: `${name.fr} : le camp qui atteint ${reach} gagne.`, en: `${name.en}: the side that reaches ${reach} wins.` };
  if (margin > 1) return { fr: `${name.fr} : une avance de ${margin} gagne.`, en: `${name.en}: a lead of ${margin} wins.` };
  return { fr: `${name.fr} : le camp qui en a le plus gagne.`, en: `${name.en}: the side with the most wins.` };
}
