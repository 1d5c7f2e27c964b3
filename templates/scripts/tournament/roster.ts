import { fold, wordPattern } from "../search/fold.ts";

/** A player as they are signed in. */
export type SignIn = { name: string; club: string; army: string };

const headings: Record<keyof SignIn, RegExp> = {
  name: /^(noms?|names?|joueurs?|joueuses?|players?|pseudo|participants?)$/,
  club: /^(clubs?|equipe|team|association)$/,
  army: /^(armees?|army|armies|faction|peuple)$/,
};

/** Gives what is the same in two names that differ only by accents, case, spacing or punctuation. */
export function plainName(name: string): string {
  return (name.match(wordPattern) ?? [name]).map(fold).join("");
}

function cellsOf(line: string): string[] {
  const unquoted = line.replace(/"[^"]*"/g, "");
  const separator = ["\t", ";", ","].find((mark) => unquoted.includes(mark)) ?? "\t";
  const cell = new RegExp(`(?:^|${separator}) *(?:"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, "g");
  // The pattern cannot see an empty first cell, so the line starts with a space.
  return [...` ${line}`.matchAll(cell)].map(([, quoted, bare = ""]) => (quoted?.replaceAll('""', '"') ?? bare).replace(/\s+/g, " ").trim());
}

/** Reads a player a line: name, club and army, as a spreadsheet copies or saves them. A first line can name the columns. */
export function readRoster(pasted: string): SignIn[] {
  const text = pasted.normalize().replace("\ufeff", "");
  const rows = text
    .split(/\r\n?|\n/)
    .map((line) => cellsOf(line))
    .filter((cells) => cells.some(Boolean));
  const named = (key: keyof SignIn): number => rows[0]?.findIndex((cell) => headings[key].test(plainName(cell))) ?? -1;
  const hasHeadings = named("name") >= 0;
  const [name, club, army] = hasHeadings ? [named("name"), named("club"), named("army")] : [0, 1, 2];
  return rows.slice(hasHeadings ? 1 : 0).map((cells) => ({ name: cells[name] ?? "", club: cells[club] ?? "", army: cells[army] ?? "" }));
}

/** Gives, for each newcomer, the name that is already there and looks like theirs. */
export function lookalikes(known: string[], newcomers: SignIn[]): (string | undefined)[] {
  const seen = new Map(known.map((name) => [plainName(name), name]));
  return newcomers.map(({ name }) => {
    const twin = seen.get(plainName(name));
    seen.set(plainName(name), twin ?? name);
    return twin;
  });
}
