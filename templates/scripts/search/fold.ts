/** A run of letters or digits. */
export const wordPattern = /[\p{L}\p{M}0-9]+/gu;

/** Lower case, no accents, œ as oe. It agrees with Words in cmd/internal/typeset, which folds the index. */
export function fold(word: string): string {
  return word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
}

/** Single letters go, and with them French elision: l’amulette is amulette. */
export function wordsOf(text: string): string[] {
  return (text.match(wordPattern) ?? []).map(fold).filter((word) => word.length > 1 || /\d/.test(word));
}

const endings: [RegExp, string][] = [
  [/(?<=...)ies$/, "y"],
  [/(?<=..[^ey])aux$/, "al"],
  [/(?<=ch|sh|ss|x|o)es$/, ""],
  [/(?<=..[^s])[sx]$/, ""],
];

/** Gives a word's singular, near enough that both numbers of a word meet, in either language. */
export function singular(word: string): string {
  const ending = endings.find(([pattern]) => pattern.test(word));
  return (ending ? word.replace(...ending) : word).replace(/(?<=...)e$/, "");
}

/** Reports whether one missing, extra, wrong or swapped letter at most parts two words. */
export function oneSlip(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agree = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  return agree(1, 1) || agree(1, 0) || agree(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2));
}

/** The words with which people ask for a page, rather than those that tell it from another. They are folded. */
const smallWords = new Set(
  `the an one ones with and or of in on at to for that which where who you we it is are has have there about
  le la les un une des du de au aux et ou en dans sur avec pour par qui que qu dont il on ce celui celle ceux est faut`.split(/\s+/),
);

/** Gives the words of a query that count. A title such as "Les Bombes" is found as well without its article. */
export function keyWords(query: string): string[] {
  const words = [...new Set(wordsOf(query))];
  const telling = words.filter((word) => !smallWords.has(word));
  return telling.length ? telling : words;
}
