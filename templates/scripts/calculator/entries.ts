import { type Game, playerName, sidesInPlay } from "../game/game.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import type { Change } from "../game/steps.ts";
import { all, around } from "../lib/dom.ts";
import type { Json } from "../lib/record.ts";

/** What a form shows and changes. Paths are the names of its controls. */
export interface Entries {
  get(path: string): Json;
  /** Makes one undoable action. about is the control that it concerns. */
  change(about: string, changes: Change[], typing?: boolean): void;
}

export interface Player {
  id: string;
  name: string;
  /** The class that gives the side its colour and pattern. */
  look: string;
}

export function playersOf(game: Game, sheet: Sheet): Player[] {
  return sidesInPlay(game, sheet).map((side) => ({
    id: side.id,
    name: playerName(game, side),
    look: `side-${sheet.sides.indexOf(side) + 1}`,
  }));
}

export function put(entries: Entries, path: string, value: Json): void {
  entries.change(path, [[path, value]]);
}

export function pathAround(element: Element): string {
  return around(element, "[data-path]")?.dataset.path ?? "";
}

/** Finds the control or group that a path, or the nearest path above it, names. The round on screen comes first. */
export function placeOf(root: Element, path: string): HTMLElement | null {
  for (const keys = path.split("."); keys.length; keys.pop()) {
    const name = CSS.escape(keys.join("."));
    const found = all(`[data-path="${name}"], [name="${name}"], [data-group="${name}"]:not([data-aid] *)`, root);
    if (found.length) return found.find((place) => !place.closest("[hidden]")) ?? found[0] ?? null;
  }
  return null;
}
