import { asList, isObject, type Json, type JsonObject } from "../lib/record.ts";
import { type Sheet, stock } from "./sheet.ts";

// The settings as forms show them when neither the sheet nor its pack gives any.

export type Point = [x: number, y: number];

export function pointOf(value: Json | undefined): Point | undefined {
  const [x, y] = asList(value ?? null);
  return typeof x === "number" && typeof y === "number" ? [x, y] : undefined;
}

export function tableOf(sheet: Sheet): Point {
  const table = pointOf(sheet.get("map.table") ?? sheet.setting("table"));
  return table && Math.min(...table) >= 1 ? table : [120, 60];
}

export function sideName(id: string): Json {
  return stock(`Joueur ${id.toUpperCase()}`, `Player ${id.toUpperCase()}`);
}

// A sheet that was saved with these names holds offered ones too.
for (const id of "abcde") sideName(id);

export function sidesOf(sheet: Sheet): JsonObject {
  const sides = sheet.setting("sides");
  return isObject(sides) ? sides : { a: sideName("a"), b: sideName("b") };
}

export function tracksOf(sheet: Sheet): JsonObject {
  const tracks = sheet.setting("tracks");
  return isObject(tracks) ? tracks : { pv: { label: stock("PV", "VP") } };
}
