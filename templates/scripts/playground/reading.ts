import type { Json } from "../lib/record.ts";

// Reads figures as people type them. Each function gives undefined for what is not clear, and null for an empty field.

export const numberWords: Record<"fr" | "en", string[]> = {
  fr: "zéro un deux trois quatre cinq six sept huit neuf dix onze douze".split(" "),
  en: "zero one two three four five six seven eight nine ten eleven twelve".split(" "),
};

/** Takes "2", "0,5", "deux" and "2 points". */
export function readFigure(typed: string): number | null | undefined {
  const plain = typed.trim().toLowerCase().replace("−", "-");
  if (!plain) return null;
  const [, figure = ""] = /^\+?(-?\d{1,9}(?:[.,]\d*)?|\p{L}+)(?:\s*(?:"|″)|\s+\p{L}+\.?|(?<=\d)(?:cm|pts?|pv|vp))?$/u.exec(plain) ?? [];
  const spelt = Math.max(...Object.values(numberWords).map((words) => words.indexOf(figure.replace(/^une$/, "un"))));
  if (/\d/.test(figure)) return Number(figure.replace(",", "."));
  return spelt < 0 ? undefined : spelt;
}

export function readWhole(typed: string): number | null | undefined {
  const figure = readFigure(typed);
  return typeof figure === "number" && !Number.isInteger(figure) ? undefined : figure;
}

/** Takes "2d6" and "D10". */
export function readDice(typed: string): Json | undefined {
  const [, dice, faces] = /^(\d*)\s*d\s*(\d+)$/i.exec(typed.trim()) ?? [];
  return faces ? { dice: Number(dice || 1), faces: Number(faces) } : undefined;
}

/** Takes "2", "1-3", "1 à 3", "4+" and "3 or less", for dice whose sum is from lowest to highest. */
export function readRoll(typed: string, lowest: number, highest: number): Json | undefined {
  const plain = typed.trim().toLowerCase();
  const span = (from: number, to: number): Json | undefined => (from > to ? undefined : from === to ? from : `${from}-${to}`);
  const [, first, last] = /^(\d+)(?:\s*(?:à|to|–|-)\s*(\d+))?$/.exec(plain) ?? [];
  const [, bound, more] = /^(\d+)\s*(?:(\+|(?:ou|et) plus|or more)|ou moins|or less)$/.exec(plain) ?? [];
  if (first) return span(Number(first), Number(last ?? first));
  if (bound) return more ? span(Number(bound), highest) : span(lowest, Number(bound));
  return plain ? undefined : null;
}
