import { type Json, type JsonObject, same } from "../lib/record.ts";
import { type FactKind, factsOfKind, newFacts } from "./clauses.ts";
import { removeFact } from "./follow.ts";
import { tableOf } from "./settings.ts";
import { byAxis, freeSpot, movedTo, shapeOf } from "./shapes.ts";
import { languages, nameOf, type Sheet } from "./sheet.ts";

// An objective is one thing to its author: a fact, its numbered marks on the map, and a piece to bring.

const objects = "map.objects";

export const mostObjectives = 50;

export const countOf = (sheet: Sheet, fact: string): number => Number(sheet.fact(fact).count) || 1;

/** Gives the objective that a mark stands for. */
export function objectiveAt(sheet: Sheet, path: string): { fact: string; index: number } | undefined {
  const [fact = "", index = 0] = sheet.text(`${path}.fact`).split(".");
  const isOwn = sheet.get(`facts.${fact}.kind`) === "control" && factsOfKind(sheet, "control").includes(fact);
  return isOwn ? { fact, index: Number(index) } : undefined;
}

export const marksOf = (sheet: Sheet, fact: string): string[] =>
  sheet.paths(objects).filter((path) => objectiveAt(sheet, path)?.fact === fact);

/** The piece has the objective's name, or its plural. */
function pieceOf(sheet: Sheet, fact: string): string | undefined {
  const singular = (label: Json): string[] =>
    languages.map((lang) =>
      nameOf(label)
        [lang].toLowerCase()
        .replace(/[sx]\b/g, ""),
    );
  const names = singular(sheet.get(`facts.${fact}.label`));
  const fits = (path: string): boolean => [countOf(sheet, fact), `size(${fact})`].some((count) => count === sheet.get(`${path}.count`));
  return sheet.paths("pieces").find((path) => fits(path) && singular(sheet.get(`${path}.label`)).some((name, i) => name === names[i]));
}

function writeCount(sheet: Sheet, fact: string, count: number): void {
  const piece = pieceOf(sheet, fact);
  if (piece) sheet.set(`${piece}.count`, `size(${fact})`);
  if (!sheet.fact(fact).count) for (const mark of marksOf(sheet, fact)) sheet.set(`${mark}.fact`, `${fact}.0`);
  sheet.set(`facts.${fact}.count`, count);
}

/** Gives an object at a place that is free. */
export function placed(sheet: Sheet, object: JsonObject): JsonObject {
  const table = tableOf(sheet);
  const shape = shapeOf(object, table);
  const taken = [...sheet.paths(objects), ...sheet.paths(sheet.objects)].flatMap((path) => shapeOf(sheet.object(path), table) ?? []);
  return shape ? movedTo(object, shape, freeSpot(taken, table)) : object;
}

function usualMark(sheet: Sheet, fact: string): JsonObject {
  const radius = Math.max(1, Math.round(Math.min(...tableOf(sheet)) / 15));
  return { kind: "objective", at: [0, 0], radius, label: sheet.get(`facts.${fact}.label`) };
}

/** Marks that stand in a line stay in one: a new mark goes in the widest gap, if it fits there. */
function inLine(sheet: Sheet, fact: string, model: JsonObject): JsonObject | undefined {
  const shapes = marksOf(sheet, fact).flatMap((path) => shapeOf(sheet.object(path), tableOf(sheet)) ?? []);
  const own = shapeOf(model, tableOf(sheet));
  const along = ([0, 1] as const).find((axis) => shapes.every(({ centre }) => centre[1 - axis] === own?.centre[1 - axis]));
  if (!own || along === undefined) return undefined;
  const places = shapes.map(({ centre }) => centre[along]).sort((a, b) => a - b);
  const gaps = places.slice(1).map((place, i) => place - (places[i] ?? 0));
  const widest = Math.max(0, ...gaps);
  const middle = (places[gaps.indexOf(widest)] ?? 0) + widest / 2;
  const centre = byAxis((axis) => (axis === along ? middle : own.centre[axis]));
  return widest > 2 * own.size[along] ? movedTo(model, own, centre) : undefined;
}

/** Adds one more of an objective, and gives the path of its mark. */
export function addMark(sheet: Sheet, fact: string, mark?: JsonObject): string {
  const index = countOf(sheet, fact);
  const last = marksOf(sheet, fact).at(-1);
  const model = last && shapeOf(sheet.object(last), tableOf(sheet))?.form !== "strip" ? sheet.object(last) : usualMark(sheet, fact);
  const [name, first] = [nameOf(sheet.get(`facts.${fact}.label`)), nameOf(sheet.get(`facts.${fact}.items.0`))];
  const numbered = (lang: "fr" | "en"): string => `${/^(\D+) 1\b/.exec(first[lang])?.[1] ?? name[lang]} ${index + 1}`;
  if (sheet.fact(fact).items) sheet.insert(`facts.${fact}.items`, { fr: numbered("fr"), en: numbered("en") });
  writeCount(sheet, fact, index + 1);
  return sheet.insert(objects, {
    ...(mark ?? inLine(sheet, fact, model) ?? placed(sheet, model)),
    tag: String(index + 1),
    fact: `${fact}.${index}`,
  });
}

/** Those after it move up by one. */
export function removeMark(sheet: Sheet, fact: string, index: number): void {
  if (countOf(sheet, fact) === 1) {
    removeObjective(sheet, fact);
    return;
  }
  for (const path of marksOf(sheet, fact).reverse()) {
    const own = objectiveAt(sheet, path)?.index ?? 0;
    if (own === index) sheet.remove(path);
    if (own <= index) continue;
    sheet.set(`${path}.fact`, `${fact}.${own - 1}`);
    if (sheet.text(`${path}.tag`) === String(own + 1)) sheet.set(`${path}.tag`, String(own));
  }
  if (sheet.get(`facts.${fact}.items.${index}`)) sheet.remove(`facts.${fact}.items.${index}`);
  writeCount(sheet, fact, countOf(sheet, fact) - 1);
}

export function setCount(sheet: Sheet, fact: string, count: number): void {
  while (countOf(sheet, fact) < Math.min(count, mostObjectives)) addMark(sheet, fact);
  while (countOf(sheet, fact) > Math.max(count, 1)) removeMark(sheet, fact, countOf(sheet, fact) - 1);
}

/** Gives the new fact's id. */
export function addFact(sheet: Sheet, kind: FactKind): string {
  const { id, fact } = newFacts[kind];
  const free = sheet.freeID(id);
  sheet.set(`facts.${free}`, fact);
  if (kind !== "control") return free;
  sheet.insert("pieces", { kind: "token", count: `size(${free})`, label: fact.label });
  sheet.insert(objects, { ...placed(sheet, usualMark(sheet, free)), tag: "1", fact: `${free}.0` });
  return free;
}

export function renameObjective(sheet: Sheet, fact: string, label: Json): void {
  const old = sheet.get(`facts.${fact}.label`);
  const namesakes = marksOf(sheet, fact).filter((path) => same(sheet.get(`${path}.label`), old));
  for (const path of [...namesakes, pieceOf(sheet, fact), `facts.${fact}`]) if (path) sheet.set(`${path}.label`, label);
}

export function removeObjective(sheet: Sheet, fact: string): void {
  const piece = pieceOf(sheet, fact);
  if (piece) sheet.remove(piece);
  for (const path of marksOf(sheet, fact).reverse()) sheet.remove(path);
  removeFact(sheet, fact);
}

/** Adds a copy of an object, which is one more objective if it is a mark. */
export function addCopy(sheet: Sheet, path: string, copy: JsonObject): string {
  const objective = objectiveAt(sheet, path);
  return objective && sheet.objects === objects ? addMark(sheet, objective.fact, copy) : sheet.insert(sheet.objects, copy);
}

export function removeObject(sheet: Sheet, path: string): void {
  const objective = objectiveAt(sheet, path);
  const isOnlyMark = sheet.paths(objects).filter((other) => sheet.get(`${other}.fact`) === sheet.get(`${path}.fact`)).length === 1;
  if (objective && isOnlyMark && sheet.objects === objects) removeMark(sheet, objective.fact, objective.index);
  else sheet.remove(path);
}
