import { same } from "../lib/record.ts";
import { say, t } from "../lib/words.ts";
import { type Clause, choicesOf, clauseAt, clauseText, followText, isInHand, linePaths, writeClause } from "./clauses.ts";
import { tracksOf } from "./settings.ts";
import { bothOf, lastKey, type Sheet, Unsound } from "./sheet.ts";
import { factOfStep, measuresOf, ownResult, type Step, stepAt, stepText, writeStep } from "./steps.ts";

// What follows from a change elsewhere in the sheet.

const clausesOf = (sheet: Sheet, fact: string): string[] => linePaths(sheet).filter((path) => clauseAt(sheet, path)?.fact === fact);

const stepsOf = (sheet: Sheet, fact: string): string[] => sheet.paths("result").filter((path) => factOfStep(stepAt(sheet, path)) === fact);

/** Gives the objects of the map and of every card's. */
export function objectPaths(sheet: Sheet): string[] {
  const cards = sheet.paths("decks").flatMap((deck) => sheet.paths(`${deck}.cards`));
  return ["map.objects", ...cards.map((card) => `${card}.map`)].flatMap((list) => sheet.paths(list));
}

/** Reports whether a formula that no sentence shows may read a name. */
function isReadElsewhere(sheet: Sheet, name: string, shown: string[]): boolean {
  const sections = Object.keys(sheet.object("")).filter((key) => !["map", "maps", "examples", "decks", "pieces"].includes(key));
  const others = [...sections.flatMap((key) => sheet.paths(key)), ...linePaths(sheet)].filter((path) => !shown.includes(path));
  const formulas = JSON.stringify(
    others.map((path) => sheet.get(path)),
    (key, value) => (key === "text" || key === "label" ? undefined : value),
  );
  return formulas.split(/\W+/).includes(name);
}

const isFactRead = (sheet: Sheet, fact: string): boolean =>
  isReadElsewhere(sheet, fact, [...clausesOf(sheet, fact), ...stepsOf(sheet, fact), `facts.${fact}`]);

const isInEachRound = (sheet: Sheet, path: string): boolean => Boolean(clauseAt(sheet, path)?.from) || isInHand(sheet, path);

/** Reports whether it matters in which round a fact wins the game: objectives change hands, and one way to win can come before another. */
function isRaced(sheet: Sheet, fact: string): boolean {
  const wins = sheet
    .paths("result")
    .flatMap((path) => stepAt(sheet, path) ?? [])
    .filter(({ test }) => test !== "most");
  const isHeld = (step: Step): boolean => step.test === "reach" && step.measure.kind === "control";
  const goesByRound = wins.some(isHeld) || linePaths(sheet).some((path) => isInEachRound(sheet, path));
  // A count that is asked once is a total, which a count in each round is not.
  const hasRound = (step: Step): boolean => isHeld(step) || (wins.length > 1 && goesByRound && sheet.fact(fact).kind !== "count");
  return wins.some((step) => factOfStep(step) === fact && hasRound(step));
}

/** Gives the key that a fact's clauses and steps need, if any. */
function paceOf(sheet: Sheet, fact: string): "per_turn" | "per_round" | undefined {
  const clauses = clausesOf(sheet, fact);
  if (clauses.some((path) => clauseAt(sheet, path)?.byTurn)) return "per_turn";
  return isRaced(sheet, fact) || clauses.some((path) => isInEachRound(sheet, path)) ? "per_round" : undefined;
}

/** A fact is asked in each round, or each turn, for as long as a clause scores it so. */
function followPace(before: Sheet, sheet: Sheet, fact: string): void {
  const pace = paceOf(sheet, fact);
  if (pace === paceOf(before, fact) || (!pace && isFactRead(sheet, fact))) return;
  if (sheet.get(`facts.${fact}`) === "from_pack") sheet.set(`facts.${fact}`, sheet.fact(fact));
  for (const key of ["per_round", "per_turn"]) sheet.set(`facts.${fact}.${key}`, key === pace || null);
  for (const path of [...clausesOf(sheet, fact), ...stepsOf(sheet, fact)]) {
    const [clause, step] = [clauseAt(sheet, path), path.startsWith("result") && stepAt(sheet, path)];
    if (step) writeStep(sheet, path, step);
    else if (clause && !clause.from) writeClause(sheet, path, clause);
  }
}

/** A deed's tick box has the words of its clause, so that two deeds are never taken for one. */
function followDeed(before: Sheet, sheet: Sheet, path: string, { way, fact, from }: Clause): void {
  const text = sheet.get(`${path}.text`);
  const wasNamed = same(bothOf(before.get(`${path}.text`)), bothOf(before.get(`facts.${fact}.label`)));
  if (way.id === "deed" && !from && text && wasNamed && !same(text, before.get(`${path}.text`)) && clausesOf(sheet, fact).length === 1)
    sheet.set(`facts.${fact}.label`, text);
}

function followTexts(before: Sheet, sheet: Sheet): void {
  if (sheet.edits.some(({ op }) => op === "swap")) return;
  for (const path of same(linePaths(before), linePaths(sheet)) ? linePaths(sheet) : []) {
    const [old, fresh] = [clauseAt(before, path), clauseAt(sheet, path)];
    if (!old || !fresh) continue;
    followText(sheet, `${path}.text`, clauseText(before, old), clauseText(sheet, fresh));
    if (old.fact === fresh.fact) followDeed(before, sheet, path, fresh);
  }
  for (const path of same(before.paths("result"), sheet.paths("result")) ? sheet.paths("result") : []) {
    const [old, fresh] = [stepAt(before, path), stepAt(sheet, path)];
    if (old && fresh) followText(sheet, `${path}.text`, stepText(before, old), stepText(sheet, fresh));
  }
}

/** A line that names no points gives the first kind, and so does a result with no steps. Another kind in first place changes neither. */
function followTracks(before: Sheet, sheet: Sheet): void {
  const [was = "", now] = [before, sheet].map((own) => Object.keys(tracksOf(own))[0]);
  const measure = measuresOf(sheet).find(({ formula }) => formula === was);
  if (was === now || !measure) return;
  for (const path of linePaths(sheet)) if (sheet.get(`${path}.text`) && !sheet.get(`${path}.track`)) sheet.set(`${path}.track`, was);
  if (sheet.paths("result").length || sheet.setting("result")) return;
  ownResult(sheet);
  writeStep(sheet, "result.0", { test: "most", measure, margin: 0 });
  sheet.set("result.0.text", stepText(sheet, { test: "most", measure, margin: 0 }));
}

/** Keeps the rest of a sheet in step with a change. A question to the players goes with the last clause or step that needed it. */
export function follow(before: Sheet, sheet: Sheet): void {
  const uses = (own: Sheet, fact: string): number => clausesOf(own, fact).length + stepsOf(own, fact).length;
  for (const fact of sheet.paths("facts").map(lastKey)) {
    const isSpent = uses(before, fact) > 0 && uses(sheet, fact) === 0;
    if (isSpent && sheet.fact(fact).kind !== "control" && !isFactRead(sheet, fact)) sheet.remove(`facts.${fact}`);
    else followPace(before, sheet, fact);
  }
  followTexts(before, sheet);
  followTracks(before, sheet);
}

/** Removes a fact with the clauses and steps that are about it. */
export function removeFact(sheet: Sheet, fact: string): void {
  for (const path of [...clausesOf(sheet, fact), ...stepsOf(sheet, fact)].reverse()) sheet.remove(path);
  sheet.remove(`facts.${fact}`);
}

/** Takes a choice out of the clauses and steps that list it. */
export function removeChoice(sheet: Sheet, path: string): void {
  const [, fact = "", , id = ""] = path.split(".");
  const name = say(bothOf(sheet.get(path)));
  const isUsual = (sheet.fact(fact).default ?? Object.keys(choicesOf(sheet, fact))[0]) === id;
  if (isUsual)
    throw new Unsound(
      t(`Toute partie commence à « ${name} ». Renommez plutôt ce choix.`, `Every game starts at “${name}”. Rename this choice instead.`),
    );
  const without = (listed: string): string => {
    const rest = listed.split(", ").filter((own) => own !== id);
    if (rest.length) return rest.join(", ");
    throw new Unsound(
      t(
        `Une règle ne tient qu’à « ${name} ». Modifiez-la ou retirez-la d’abord.`,
        `A rule rests on “${name}” alone. Change it or remove it first.`,
      ),
    );
  };
  for (const own of [...clausesOf(sheet, fact), ...stepsOf(sheet, fact)]) {
    const [clause, step] = [clauseAt(sheet, own), stepAt(sheet, own)];
    if (step?.test === "fate") writeStep(sheet, own, { ...step, fates: without(step.fates) });
    else if (clause) writeClause(sheet, own, { ...clause, blank: without(clause.blank) });
  }
  sheet.remove(path);
}

export function removeTrack(sheet: Sheet, id: string): void {
  const isFirst = Object.keys(tracksOf(sheet))[0] === id;
  const gives = (path: string): boolean => sheet.get(`${path}.track`) === id || (isFirst && !sheet.get(`${path}.track`));
  const name = say(bothOf(sheet.get(`tracks.${id}.label`)));
  if (linePaths(sheet).some(gives) || isReadElsewhere(sheet, id, [`tracks.${id}`]) || (isFirst && !sheet.paths("result").length))
    throw new Unsound(
      t(`Une règle compte encore les « ${name} ». Modifiez-la d’abord.`, `A rule still counts “${name}”. Change it first.`),
    );
  sheet.remove(`tracks.${id}`);
}

/** What was only for that side goes with it. */
export function removeSide(sheet: Sheet, id: string): void {
  for (const path of [...linePaths(sheet), ...objectPaths(sheet)].reverse()) if (sheet.get(`${path}.side`) === id) sheet.remove(path);
  sheet.remove(`sides.${id}`);
}
