import { isObject, type Json } from "../lib/record.ts";
import { factsOfKind } from "./clauses.ts";
import { numberWords } from "./reading.ts";
import type { Sheet } from "./sheet.ts";

// When a count or a distance of the sheet changes, free text may still say the old number.

/** A place that may say an old number. */
export interface Leftover {
  file: string;
  line: number;
  excerpt: string;
}

/** The sheet's figures that a text is likely to repeat, by path. */
function figuresOf(sheet: Sheet): Map<string, number> {
  const paths = [
    "rounds",
    "table.0",
    "table.1",
    ...factsOfKind(sheet, "control").map((fact) => `facts.${fact}.count`),
    ...sheet.paths("map.objects").map((object) => `${object}.depth`),
  ];
  return new Map(paths.flatMap((path) => (typeof sheet.setting(path) === "number" ? [[path, Number(sheet.setting(path))]] : [])));
}

/** Gives the figures that a change has replaced, each with its path. */
export function replacedFigures(before: Sheet, sheet: Sheet): [path: string, was: number, now: number][] {
  const [old, fresh] = [figuresOf(before), figuresOf(sheet)];
  const isReshuffled = before.paths("map.objects").length !== sheet.paths("map.objects").length;
  return [...old].flatMap(([path, was]) => {
    const now = fresh.get(path);
    return now === undefined || now === was || (isReshuffled && path.startsWith("map")) ? [] : [[path, was, now]];
  });
}

function wordedIn(value: Json, isText: boolean = false): string[] {
  if (typeof value === "string") return isText ? [value] : [];
  const members = Array.isArray(value) ? value.map((own) => ["", own] as const) : isObject(value) ? Object.entries(value) : [];
  const textKeys = /^(fr|en|text|label|help|goal|description|title|length)$/;
  return members.flatMap(([key, own]) =>
    key === "examples" || key === "items" ? [] : wordedIn(own, textKeys.test(key) || (isText && !key)),
  );
}

/** Looks in the two pages and in the sheet's own words. "Un" and "one" are too common to be sought. */
export function leftoversOf(figure: number, texts: Record<string, string>, sheet: Sheet): Leftover[] {
  const spelt = figure > 1 ? Object.values(numberWords).flatMap((words) => words[figure] ?? []) : [];
  const pattern = new RegExp(
    `(?<![\\p{L}\\d.,/])(${[String(figure).replace(".", "[.,]"), ...spelt].join("|")})(?![\\p{L}\\d]|[.,]\\d|\\. )`,
    "iu",
  );
  const worded = wordedIn(sheet.get("")).filter((text) => pattern.test(text));
  return ["fr.md", "en.md", "scenario.yaml"].flatMap((file) =>
    (texts[file] ?? "").split("\n").flatMap((whole, i) => {
      const said = file.endsWith(".md")
        ? /^order:/.test(whole)
          ? []
          : [whole]
        : worded.filter((text) => whole.includes(text.slice(0, 40)));
      return said.flatMap((text) => {
        const at = text.search(pattern);
        const [start, end] = [Math.max(0, at - 25), at + 35];
        return at < 0 ? [] : { file, line: i + 1, excerpt: `${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}` };
      });
    }),
  );
}
