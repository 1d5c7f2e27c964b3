import { clauseAt, clauseText, followText, writeClause } from "./clauses.ts";
import { lastKey, type Sheet } from "./sheet.ts";
import { stepAt, stepText, writeStep } from "./steps.ts";

// What follows from a change elsewhere in the sheet.

const clausesOf = (sheet: Sheet, fact: string): string[] => sheet.paths("score").filter((path) => clauseAt(sheet, path)?.fact === fact);
const stepsOf = (sheet: Sheet, fact: string): string[] =>
  sheet.paths("result").filter((path) => stepAt(sheet, path)?.measure.fact === fact);

/** Reports whether a formula that no sentence shows may read the fact. */
function isReadElsewhere(sheet: Sheet, fact: string): boolean {
  const shown = [...clausesOf(sheet, fact), ...stepsOf(sheet, fact), `facts.${fact}`];
  const sections = Object.keys(sheet.object("")).filter((key) => !["map", "maps", "examples"].includes(key));
  const others = sections.flatMap((key) => sheet.paths(key)).filter((path) => !shown.includes(path));
  const formulas = JSON.stringify(
    others.map((path) => sheet.get(path)),
    (key, value) => (key === "text" || key === "label" ? undefined : value),
  );
  return formulas.split(/\W+/).includes(fact);
}

const scoresByRound = (sheet: Sheet, fact: string): boolean => clausesOf(sheet, fact).some((path) => clauseAt(sheet, path)?.from);

/** A fact is asked in each round for as long as a clause scores it so. */
function followRounds(before: Sheet, sheet: Sheet, fact: string): void {
  const byRound = scoresByRound(sheet, fact);
  if (byRound === scoresByRound(before, fact) || (!byRound && isReadElsewhere(sheet, fact))) return;
  sheet.set(`facts.${fact}.per_round`, byRound || null);
  for (const path of [...clausesOf(sheet, fact), ...stepsOf(sheet, fact)]) {
    const [clause, step] = [clauseAt(sheet, path), stepAt(sheet, path)];
    if (clause && !clause.from) writeClause(sheet, path, clause);
    if (step) writeStep(sheet, path, step);
  }
}

function followTexts(before: Sheet, sheet: Sheet): void {
  const unmoved = (list: string): string[] => (before.paths(list).length === sheet.paths(list).length ? sheet.paths(list) : []);
  for (const path of unmoved("score")) {
    const [old, fresh] = [clauseAt(before, path), clauseAt(sheet, path)];
    if (old && fresh) followText(sheet, `${path}.text`, clauseText(before, old), clauseText(sheet, fresh));
  }
  for (const path of unmoved("result")) {
    const [old, fresh] = [stepAt(before, path), stepAt(sheet, path)];
    if (old && fresh) followText(sheet, `${path}.text`, stepText(old), stepText(fresh));
  }
}

/** Keeps the rest of a sheet in step with a change. A question to the players goes with the last clause that needed it. */
export function follow(before: Sheet, sheet: Sheet): void {
  for (const fact of sheet.paths("facts").map(lastKey)) {
    const isSpent = clausesOf(before, fact).length > 0 && clausesOf(sheet, fact).length + stepsOf(sheet, fact).length === 0;
    if (isSpent && sheet.fact(fact).kind !== "control" && !isReadElsewhere(sheet, fact)) sheet.remove(`facts.${fact}`);
    else followRounds(before, sheet, fact);
  }
  followTexts(before, sheet);
}

/** Removes a fact with the clauses and steps that are about it. */
export function removeFact(sheet: Sheet, fact: string): void {
  for (const path of [...clausesOf(sheet, fact), ...stepsOf(sheet, fact)].reverse()) sheet.remove(path);
  sheet.remove(`facts.${fact}`);
}
