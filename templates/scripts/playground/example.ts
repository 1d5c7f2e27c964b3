import type { ScoreSheet } from "../calculator/score-sheet.ts";
import { isObject, type Json, type JsonObject } from "../lib/record.ts";
import { t, writeDate } from "../lib/words.ts";

function asYAML(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(asYAML).join(", ")}]`;
  if (isObject(value))
    return `{${Object.entries(value)
      .map(([key, member]) => `${asYAML(key)}: ${asYAML(member)}`)
      .join(", ")}}`;
  return typeof value === "string" && /^(?!true$|false$|null$)[a-z]\w*$/.test(value) ? value : JSON.stringify(value);
}

/** Gives the game in the calculator as an entry of a sheet's examples. */
export function exampleOf(calculator: ScoreSheet | null): string {
  const result = calculator?.play?.result;
  if (!calculator || !result || !calculator.sheet.tracks?.length)
    throw new Error(
      t("Saisissez d’abord une partie valable dans le calculateur de l’aperçu.", "First enter a valid game in the preview’s calculator."),
    );
  if (result.overridden)
    throw new Error(t("Un exemple ne peut pas contenir de décision de l’arbitre.", "An example cannot hold a referee’s decision."));
  const winner: JsonObject = result.outcome === "win" ? { winner: result.leaders[0] ?? null } : {};
  return [
    `- name: ${asYAML(writeDate(Date.now()))}`,
    `  facts: ${asYAML(calculator.open.game.facts ?? {})}`,
    `  expect: ${asYAML({ outcome: result.outcome, ...winner, ...result.sides })}`,
  ].join("\n");
}
