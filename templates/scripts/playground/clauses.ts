import { asText, isObject, type Json, type JsonObject } from "../lib/record.ts";
import { type Both, bothOf, languages, lastKey, nameOf, type Sheet, stock, textOf } from "./sheet.ts";
import { lowered, worded } from "./wording.ts";

// A clause is a score line that reads as a sentence with blanks. The Go rules alone say what it is worth.

/** What players can be asked, as a new fact is written. */
export const newFacts = {
  control: { id: "objectives", fact: { kind: "control", count: 1, label: stock("Objectif", "Objective") } },
  count: { id: "tally", fact: { kind: "count", each: true, label: stock("Pions portés", "Tokens carried") } },
  flag: { id: "deed", fact: { kind: "flag", each: true, label: stock("Exploit", "Deed") } },
  round: { id: "first_time", fact: { kind: "round", each: true, label: stock("Premier ennemi tué", "First enemy killed") } },
  choice: {
    id: "leader",
    fact: {
      kind: "choice",
      each: true,
      label: stock("Chef", "Leader"),
      choices: {
        alive: { fr: "En vie", en: "Alive" },
        routed: { fr: "En déroute", en: "In rout" },
        fled: { fr: "Sorti de la table", en: "Off the table" },
        killed: { fr: "Tué", en: "Killed" },
        returned: { fr: "Tué puis revenu", en: "Killed then returned" },
      },
    },
  },
} satisfies Record<string, { id: string; fact: JsonObject }>;

export type FactKind = keyof typeof newFacts;

export interface Way {
  id: string;
  kind: FactKind;
  /** It pays so many times, and not once. */
  counts?: boolean;
  /** It compares a round with the one before, so it cannot wait for the end of the game. */
  byRound?: boolean;
  /** $fact is a fact, and $blank a number or some of its choices. */
  formula: string;
  blank?: string;
  /** In the form, before the fact's name. */
  words: Both;
  /** On the page. wording.ts fills it in. */
  text: Both;
}

export const ways: [Way, ...Way[]] = [
  {
    id: "held",
    kind: "control",
    counts: true,
    formula: "held($fact)",
    words: { fr: "par objectif tenu", en: "for each objective held" },
    text: { fr: "Pour chaque $one que vous tenez", en: "For each $one that you hold" },
  },
  {
    id: "most_held",
    kind: "control",
    formula: "most(held($fact))",
    words: { fr: "à qui tient le plus d’objectifs", en: "for holding the most objectives" },
    text: { fr: "Tenir le plus $of", en: "Hold the most $many" },
  },
  {
    id: "enough_held",
    kind: "control",
    formula: "held($fact) >= $blank",
    blank: "2",
    words: { fr: "à qui tient assez d’objectifs", en: "for holding enough objectives" },
    text: { fr: "Tenir au moins $counted", en: "Hold at least $counted" },
  },
  {
    id: "taken",
    kind: "control",
    counts: true,
    byRound: true,
    formula: "count($fact == me and previous($fact) == enemy)",
    words: { fr: "par objectif pris à l’adversaire", en: "for each objective taken from the enemy" },
    text: { fr: "Pour chaque $one que vous prenez à l’adversaire", en: "For each $one that you take from the enemy" },
  },
  {
    id: "counted",
    kind: "count",
    counts: true,
    formula: "$fact",
    words: { fr: "par chose comptée", en: "for each thing counted" },
    text: { fr: "Pour chacun de vos $name", en: "For each of your $name" },
  },
  {
    id: "most_counted",
    kind: "count",
    formula: "most($fact)",
    words: { fr: "à qui en compte le plus", en: "for counting the most" },
    text: { fr: "Avoir le plus $ofname", en: "Have the most $name" },
  },
  {
    id: "enough_counted",
    kind: "count",
    formula: "$fact >= $blank",
    blank: "2",
    words: { fr: "à qui en compte assez", en: "for counting enough" },
    text: { fr: "Avoir au moins $blank $name", en: "Have at least $blank $name" },
  },
  {
    id: "deed",
    kind: "flag",
    formula: "$fact",
    words: { fr: "pour un exploit (oui ou non)", en: "for a deed (yes or no)" },
    text: { fr: "$fact", en: "$fact" },
  },
  {
    id: "first",
    kind: "round",
    formula: "first($fact)",
    words: { fr: "au premier à réussir", en: "for being the first" },
    text: { fr: "Être le premier : $name", en: "Be the first: $name" },
  },
  {
    id: "enemy_fate",
    kind: "choice",
    formula: "one_of(enemy.$fact, $blank)",
    blank: "killed, returned",
    words: { fr: "selon le sort du chef adverse", en: "for the enemy leader’s fate" },
    text: { fr: "Si le $name adverse est $blank", en: "If the enemy $name is $blank" },
  },
  {
    id: "own_fate",
    kind: "choice",
    formula: "one_of($fact, $blank)",
    blank: "alive, returned",
    words: { fr: "selon le sort de son chef", en: "for your own leader’s fate" },
    text: { fr: "Si votre $name est $blank", en: "If your $name is $blank" },
  },
];

export interface Clause {
  way: Way;
  fact: string;
  blank: string;
  /** The first round that scores, or 0 for the end of the game. */
  from: number;
  /** It scores at the end of the side's own turn, and not of the round. */
  byTurn?: boolean;
}

export function factsOfKind(sheet: Sheet, kind: FactKind): string[] {
  return sheet
    .paths("facts")
    .map(lastKey)
    .filter((id) => {
      const fact = sheet.fact(id);
      if (fact.kind !== kind) return false;
      return kind === "control" ? !fact.each : fact.each === true && !fact.count && !fact.list;
    });
}

export function filled(template: string, fact: string, blank: string): string {
  return template.replace(/\$(fact|blank)/g, (_, name) => (name === "fact" ? fact : blank));
}

export function match(sheet: Sheet, way: Way, formula: string): Omit<Clause, "from"> | undefined {
  const blankPattern = way.kind === "choice" ? "(\\w+(?:, \\w+)*)" : "(\\d+)";
  const pattern = way.formula.replace(/[().]/g, "\\$&").replace("$fact", "(\\w+)");
  const [, fact = "", blank = ""] = new RegExp(`^${filled(pattern, "\\1", blankPattern)}$`).exec(formula) ?? [];
  return fact && factsOfKind(sheet, way.kind).includes(fact) ? { way, fact, blank } : undefined;
}

/** A card from a hand is scored as things stand in its round. */
export const isInHand = (sheet: Sheet, path: string): boolean =>
  /^decks\./.test(path) && Boolean(sheet.get(`${path.split(".", 2).join(".")}.hand`));

/** Gives the paths of the sheet's own score lines, then of its cards'. */
export function linePaths(sheet: Sheet): string[] {
  const cards = sheet.paths("decks").flatMap((deck) => sheet.paths(`${deck}.cards`));
  return [...sheet.paths("score"), ...cards.flatMap((card) => sheet.paths(`${card}.score`))];
}

/** Of a fact that is asked in each round, the end of the game is the last round played. */
export function atTheEnd(sheet: Sheet, fact: string, formula: string): string {
  const { per_round: perRound, per_turn: perTurn } = sheet.fact(fact);
  return perRound || perTurn ? `last(by_round(${formula}))` : formula;
}

export const withoutEnd = (formula: string): string => /^last\(by_round\((.*)\)\)$/.exec(formula)?.[1] ?? formula;

function firstRound(when: Json | undefined): number | undefined {
  if (!when) return 1;
  const [, equal, round] = /^round >(=?) (\d+)$/.exec(asText(when)) ?? [];
  return round ? Number(round) + (equal ? 0 : 1) : undefined;
}

export function clauseAt(sheet: Sheet, path: string): Clause | undefined {
  const { per, when, each_round: eachRound, each_turn: eachTurn } = sheet.object(path);
  const repeated = eachTurn ?? eachRound;
  const from = repeated ? firstRound(when) : 0;
  if (from === undefined || (per && (when || repeated))) return undefined;
  const written = withoutEnd(asText(repeated ?? per ?? when ?? null));
  if (eachTurn && written.includes("previous(")) return undefined;
  const formula = written.replace("turn_before(", "previous(");
  const fitting = ways.filter((way) => repeated || (!way.byRound && Boolean(way.counts) === Boolean(per)));
  const found = fitting.flatMap((way) => match(sheet, way, formula) ?? [])[0];
  return found && { ...found, from, ...(eachTurn && { byTurn: true }) };
}

export function writeClause(sheet: Sheet, path: string, { way, fact, blank, from, byTurn }: Clause): void {
  const inHand = isInHand(sheet, path);
  if ((from || inHand) && sheet.get(`facts.${fact}`) === "from_pack") sheet.set(`facts.${fact}`, sheet.fact(fact));
  const formula = filled(byTurn ? way.formula.replace("previous(", "turn_before(") : way.formula, fact, blank);
  const keys: JsonObject = { each_round: null, each_turn: null, per: null, when: null };
  if (from) Object.assign(keys, { [byTurn ? "each_turn" : "each_round"]: formula, when: from > 1 ? `round >= ${from}` : null });
  else Object.assign(keys, { [way.counts ? "per" : "when"]: inHand ? formula : atTheEnd(sheet, fact, formula), max_per_round: null });
  for (const [key, value] of Object.entries(keys)) sheet.set(`${path}.${key}`, value);
}

export function choicesOf(sheet: Sheet, fact: string): JsonObject {
  const { choices } = sheet.fact(fact);
  return isObject(choices) ? choices : {};
}

/** Words some choices of a fact, given as "killed, returned". */
export function choiceWords(sheet: Sheet, fact: string, blank: string): Both {
  const names = blank.split(", ").map((id) => nameOf(choicesOf(sheet, fact)[id] ?? id));
  return { fr: names.map(({ fr }) => lowered(fr)).join(" ou "), en: names.map(({ en }) => lowered(en)).join(" or ") };
}

export function clauseText(sheet: Sheet, { way, fact, blank, from, byTurn }: Clause): Both {
  const blanks = way.kind === "choice" ? choiceWords(sheet, fact, blank) : { fr: blank, en: blank };
  const { fr, en } = worded(way.text, nameOf(sheet.fact(fact).label ?? null), blanks);
  if (!from) return { fr, en };
  const when = byTurn ? { fr: "à la fin de votre tour de jeu", en: "at the end of your turn" } : { fr: "à chaque tour", en: "each round" };
  return {
    fr: `${fr}, ${when.fr}${from > 1 ? ` dès le tour ${from}` : ""}`,
    en: `${en}, ${when.en}${from > 1 ? ` from round ${from}` : ""}`,
  };
}

/** Rewrites a text in each language where it is still the one that was offered. */
export function followText(sheet: Sheet, path: string, offered: Both, fresh: Both): void {
  const text = bothOf(sheet.get(path));
  const following = languages.filter((lang) => text[lang] === offered[lang] && text[lang] !== fresh[lang]);
  for (const lang of following) text[lang] = fresh[lang];
  if (following.length) sheet.set(path, textOf(text));
}
