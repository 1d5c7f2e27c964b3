import { type Clause, choicesOf, clauseText, factsOfKind, type Way, ways, writeClause } from "./clauses.ts";
import { addFact } from "./objectives.ts";
import type { Sheet } from "./sheet.ts";
import { addStep, measuresOf, type Step, stepAt } from "./steps.ts";

// What the forms' buttons add to a sheet.

export const another = "+";

/** Clauses share their objectives and their leader. Any other question is a clause's own, unless its author picks one that exists. */
export function clauseFor(sheet: Sheet, way: Way, wanted: string, { from, byTurn }: Pick<Clause, "from" | "byTurn">): Clause {
  const facts = wanted === another ? [] : factsOfKind(sheet, way.kind);
  const shared = way.kind === "control" || way.kind === "choice" ? facts[0] : undefined;
  const fact = facts.find((id) => id === wanted) ?? shared ?? addFact(sheet, way.kind);
  const choices = Object.keys(choicesOf(sheet, fact));
  const usual = way.blank?.split(", ").filter((id) => way.kind !== "choice" || choices.includes(id));
  const blank = usual?.join(", ") || (choices.at(-1) ?? "");
  if (way.kind === "round") return { way, fact, blank, from: 0 };
  return { way, fact, blank, from: way.byRound ? Math.max(from, 1) : from, ...(byTurn && { byTurn }) };
}

export const wayNamed = (id: string): Way => ways.find((way) => way.id === id) ?? ways[0];

/** A new clause is about objectives only where the author has placed some. */
export function addClause(
  sheet: Sheet,
  list: string = "score",
  way: Way = wayNamed(factsOfKind(sheet, "control").length ? "held" : "deed"),
): string {
  const clause = clauseFor(sheet, way, "", { from: 0 });
  const path = sheet.insert(list, { points: 1, text: clauseText(sheet, clause) });
  writeClause(sheet, path, clause);
  return path;
}

export function addLeadersDeath(sheet: Sheet): string {
  const { fact, blank } = clauseFor(sheet, wayNamed("enemy_fate"), "", { from: 0 });
  return addStep(sheet, { test: "fate", fact, fates: blank });
}

export function addThreshold(sheet: Sheet): string {
  const measures = measuresOf(sheet);
  const measure = measures.find(({ kind }) => kind === "control") ?? measures[0];
  const reach = measure?.kind === "control" ? Number(sheet.fact(measure.fact).count) || 1 : 10;
  return measure ? addStep(sheet, { test: "reach", measure, reach }) : "";
}

export function addTieBreak(sheet: Sheet): string {
  const measures = measuresOf(sheet);
  const compared = (step: Step | undefined): string | undefined => (step?.test === "most" ? step.measure.formula : undefined);
  const used = sheet.paths("result").length ? sheet.paths("result").map((path) => compared(stepAt(sheet, path))) : [measures[0]?.formula];
  const measure = measures.find(({ formula }) => !used.includes(formula)) ?? measures[0];
  return measure ? addStep(sheet, { test: "most", measure, margin: 0 }) : "";
}

const cardName = (number: number): { fr: string; en: string } => ({ fr: `Carte ${number}`, en: `Card ${number}` });

export const whenScored = { fr: "Quand elle est accomplie", en: "When it is achieved" };

/** A card for a hand starts as worth a point, and one for a mission as worth none. */
export function addCard(sheet: Sheet, deck: string): string {
  const cards = sheet.object(`${deck}.cards`);
  let number = Object.keys(cards).length + 1;
  while (`card_${number}` in cards) number++;
  const path = `${deck}.cards.card_${number}`;
  sheet.set(path, { label: cardName(number), ...(sheet.get(`${deck}.hand`) && { score: [{ points: 1, text: whenScored }] }) });
  return path;
}

export function addDeck(sheet: Sheet, kind: "hand" | "take"): string {
  const path = `decks.${sheet.freeID(kind === "hand" ? "orders" : "mission")}`;
  sheet.set(path, kind === "hand" ? { label: { fr: "Ordres", en: "Orders" }, each: true, hand: 2 } : { label: "Mission", take: 1 });
  addCard(sheet, path);
  addCard(sheet, path);
  return path;
}
