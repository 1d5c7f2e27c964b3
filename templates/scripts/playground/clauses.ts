import { asText, type Json, type JsonObject } from "../lib/record.ts";
import { type Both, bothOf, languages, lastKey, nameOf, type Sheet, stock, textOf } from "./sheet.ts";

// A clause is a score line that reads as a sentence with blanks. The Go rules alone say what it is worth.

/** What players can be asked, as a new fact is written. */
export const newFacts = {
  control: { id: "objectives", fact: { kind: "control", count: 1, label: stock("Objectif", "Objective") } },
  count: { id: "tally", fact: { kind: "count", each: true, label: stock("Pions portés", "Tokens carried") } },
  flag: { id: "deed", fact: { kind: "flag", each: true, label: stock("Exploit", "Deed") } },
  round: { id: "first_time", fact: { kind: "round", each: true, label: stock("Tour du premier ennemi tué", "Round of the first kill") } },
  choice: {
    id: "leader",
    fact: {
      kind: "choice",
      each: true,
      label: stock("Chef", "Leader"),
      choices: {
        alive: { fr: "En vie", en: "Alive" },
        routed: { fr: "En déroute", en: "In rout" },
        fled: { fr: "A fui la table", en: "Fled the table" },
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
  /** On the page. */
  text: Both;
}

export const ways: [Way, ...Way[]] = [
  {
    id: "held",
    kind: "control",
    counts: true,
    formula: "held($fact)",
    words: { fr: "par objectif tenu", en: "for each objective held" },
    text: { fr: "Par objectif tenu ($fact)", en: "For each $fact held" },
  },
  {
    id: "most_held",
    kind: "control",
    formula: "most(held($fact))",
    words: { fr: "à qui tient le plus d’objectifs", en: "for holding the most objectives" },
    text: { fr: "Tenir le plus d’objectifs ($fact)", en: "Hold the most objectives ($fact)" },
  },
  {
    id: "enough_held",
    kind: "control",
    formula: "held($fact) >= $blank",
    blank: "2",
    words: { fr: "à qui tient assez d’objectifs", en: "for holding enough objectives" },
    text: { fr: "Tenir des objectifs ($fact) : au moins $blank", en: "Hold objectives ($fact): at least $blank" },
  },
  {
    id: "taken",
    kind: "control",
    counts: true,
    byRound: true,
    formula: "count($fact == me and previous($fact) == enemy)",
    words: { fr: "par objectif pris à l’adversaire", en: "for each objective taken from the enemy" },
    text: { fr: "Par objectif pris à l’adversaire ($fact)", en: "For each $fact taken from the enemy" },
  },
  {
    id: "counted",
    kind: "count",
    counts: true,
    formula: "$fact",
    words: { fr: "par chose comptée", en: "for each thing counted" },
    text: { fr: "$fact : pour chacun", en: "$fact: for each one" },
  },
  {
    id: "most_counted",
    kind: "count",
    formula: "most($fact)",
    words: { fr: "à qui en compte le plus", en: "for counting the most" },
    text: { fr: "$fact : en avoir le plus", en: "$fact: have the most" },
  },
  {
    id: "enough_counted",
    kind: "count",
    formula: "$fact >= $blank",
    blank: "2",
    words: { fr: "à qui en compte assez", en: "for counting enough" },
    text: { fr: "$fact : au moins $blank", en: "$fact: at least $blank" },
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
    text: { fr: "$fact : être le premier", en: "$fact: be the first" },
  },
  {
    id: "enemy_fate",
    kind: "choice",
    formula: "one_of(enemy.$fact, $blank)",
    blank: "killed, returned",
    words: { fr: "selon le sort du chef adverse", en: "for the enemy leader’s fate" },
    text: { fr: "$fact adverse : $blank", en: "Enemy $fact: $blank" },
  },
  {
    id: "own_fate",
    kind: "choice",
    formula: "one_of($fact, $blank)",
    blank: "alive, returned",
    words: { fr: "selon le sort de son chef", en: "for your own leader’s fate" },
    text: { fr: "$fact allié : $blank", en: "Your $fact: $blank" },
  },
];

export interface Clause {
  way: Way;
  fact: string;
  blank: string;
  /** The first round that scores, or 0 for the end of the game. */
  from: number;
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

function match(sheet: Sheet, way: Way, formula: string): Omit<Clause, "from"> | undefined {
  const blankPattern = way.kind === "choice" ? "(\\w+(?:, \\w+)*)" : "(\\d+)";
  const pattern = way.formula.replace(/[().]/g, "\\$&").replace("$fact", "(\\w+)");
  const [, fact = "", blank = ""] = new RegExp(`^${filled(pattern, "\\1", blankPattern)}$`).exec(formula) ?? [];
  return factsOfKind(sheet, way.kind).includes(fact) ? { way, fact, blank } : undefined;
}

/** Of a fact that is asked in each round, the end of the game is the last round played. */
export const atTheEnd = (sheet: Sheet, fact: string, formula: string): string =>
  sheet.fact(fact).per_round ? `last(by_round(${formula}))` : formula;

export const withoutEnd = (formula: string): string => /^last\(by_round\((.*)\)\)$/.exec(formula)?.[1] ?? formula;

function firstRound(when: Json | undefined): number | undefined {
  if (!when) return 1;
  const [, equal, round] = /^round >(=?) (\d+)$/.exec(asText(when)) ?? [];
  return round ? Number(round) + (equal ? 0 : 1) : undefined;
}

export function clauseAt(sheet: Sheet, path: string): Clause | undefined {
  const { per, when, each_round: eachRound } = sheet.object(path);
  const from = eachRound ? firstRound(when) : 0;
  if (from === undefined || (per && (when || eachRound))) return undefined;
  const formula = withoutEnd(asText(eachRound ?? per ?? when ?? null));
  const fitting = ways.filter((way) => eachRound || (!way.byRound && Boolean(way.counts) === Boolean(per)));
  const found = fitting.flatMap((way) => match(sheet, way, formula) ?? [])[0];
  return found && { ...found, from };
}

export function writeClause(sheet: Sheet, path: string, { way, fact, blank, from }: Clause): void {
  if (from && sheet.get(`facts.${fact}`) === "from_pack") sheet.set(`facts.${fact}`, sheet.fact(fact));
  const formula = filled(way.formula, fact, blank);
  const keys: JsonObject = { each_round: null, per: null, when: null };
  if (from) Object.assign(keys, { each_round: formula, when: from > 1 ? `round >= ${from}` : null });
  else Object.assign(keys, { [way.counts ? "per" : "when"]: atTheEnd(sheet, fact, formula), max_per_round: null });
  for (const [key, value] of Object.entries(keys)) sheet.set(`${path}.${key}`, value);
}

export function clauseText(sheet: Sheet, { way, fact, blank, from }: Clause): Both {
  const name = nameOf(sheet.fact(fact).label ?? null);
  const choices = blank.split(", ").map((id) => nameOf((sheet.fact(fact).choices as JsonObject | undefined)?.[id] ?? id));
  const fr = filled(way.text.fr, name.fr, choices.map((choice) => choice.fr).join(" ou "));
  const en = filled(way.text.en, name.en, choices.map((choice) => choice.en).join(" or "));
  if (!from) return { fr, en };
  if (from === 1) return { fr: `${fr}, à chaque tour`, en: `${en}, each round` };
  return { fr: `${fr}, à chaque tour dès le tour ${from}`, en: `${en}, each round from round ${from}` };
}

/** Rewrites a text in each language where it is still the one that was offered. */
export function followText(sheet: Sheet, path: string, offered: Both, fresh: Both): void {
  const text = bothOf(sheet.get(path));
  const following = languages.filter((lang) => text[lang] === offered[lang] && text[lang] !== fresh[lang]);
  for (const lang of following) text[lang] = fresh[lang];
  if (following.length) sheet.set(path, textOf(text));
}
