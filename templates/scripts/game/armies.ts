import { t } from "../lib/words.ts";
import { type Saved, Shelf } from "../store/shelf.ts";

/** An army that is kept across games, as its player typed it. */
export interface SavedArmy extends Saved {
  name: string;
  text: string;
}

export const armies = new Shelf<SavedArmy>("army", ({ name, text }) => {
  if (typeof text !== "string") throw new Error(t("Ceci n’est pas une armée.", "This is not an army."));
  return { name: String(name ?? ""), text };
});

export function armiesByName(): SavedArmy[] {
  return armies.list().sort((a, b) => a.name.localeCompare(b.name));
}

export function armyWith(text: string): SavedArmy | undefined {
  return armies.list().find((army) => army.text.trim() === text.trim());
}

/** Tells a list that is being typed or mended from another one that is put in its place. */
export function isCorrection(before: string, after: string): boolean {
  const linesOf = (text: string): string[] => text.trim().split(/\s*\n\s*/);
  const [old, now] = [linesOf(before), linesOf(after)];
  const changed = [old.filter((line) => !now.includes(line)), now.filter((line) => !old.includes(line))];
  if (changed.some(({ length }) => length > 1)) return false;
  const [was = "", is = ""] = changed.flat();
  return !is || was.slice(0, 3) === is.slice(0, 3) || was.slice(-3) === is.slice(-3);
}
