import { type Game, isSetUp, keysAt } from "../game/game.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import type { Change } from "../game/steps.ts";
import { asList, type Json, same, valueAt, withValue } from "../lib/record.ts";

// From what a player changes in the form to all that changes in the record.

export function inRecord(path: string, sheet: Sheet): string {
  const [first] = path.split(".");
  return (sheet.facts ?? []).some(({ id }) => id === first) ? `facts.${path}` : path;
}

export function padded(rounds: Json, length: number): Json[] {
  const own = asList(rounds);
  return Array.from({ length: Math.max(own.length, length) }, (_, i) => own[i] ?? null);
}

/** A per-round fact changes as a whole, so that a round stays played when its last entry is cleared. */
function keepingRounds([path, value]: Change, game: Json, sheet: Sheet): Change {
  const [part, id, round] = path.split(".");
  const perRound = part === "facts" && (sheet.facts ?? []).some((fact) => fact.id === id && fact.per_round);
  if (!perRound || round === undefined) return [path, value];
  const whole = `facts.${id}`;
  const length = Math.max(asList(valueAt(game, whole)).length, Number(round) + 1);
  return [whole, padded(valueAt(withValue(game, path, value), whole), length)];
}

function consequences([path, value]: Change, game: Game, sheet: Sheet): Change[] {
  const [part, id = "", key, die] = path.split(".");
  const scores = part === "overrides" || (part === "facts" && !isSetUp(id, sheet));
  const more: Change[] = [];
  if (scores && game.played !== true && game.played !== undefined) more.push(["played", true]);
  // A signature is for the result as it stood, and a roll for the question and the round as they were.
  if (/^(facts|overrides|names|absent|referee_note)\b/.test(path)) more.push(["signed", null]);
  if (part === "aids" && key === "facts") more.push([`aids.${id}.dice`, null]);
  if (part === "round") more.push(...keysAt(game, "aids").map((aid): Change => [`aids.${aid}.dice`, null]));
  if (part === "aids" && key === "dice" && die && valueAt(game, path) !== null)
    more.push([`aids.${id}.dice`, [...asList(valueAt(game, `aids.${id}.dice`)).slice(0, Number(die)), value]]);
  if (part === "overrides" && id) {
    const left = valueAt(withValue(game, path, value), `overrides.${id}`);
    const mark = sheet.lines?.find((line) => line.id === id)?.mark ?? null;
    more.push([`override_lines.${id}`, left === null ? null : mark]);
  }
  return more;
}

export function editsOf(changes: Change[], game: Game, sheet: Sheet): Change[] {
  const edits: Change[] = [];
  let edited: Json = game;
  for (const [name, typed] of changes) {
    const path = inRecord(name, sheet);
    const value = path === "round" && sheet.rounds && Number(typed) > sheet.rounds ? sheet.rounds : typed;
    if (same(valueAt(edited, path), value)) continue;
    const edit = keepingRounds([path, value], edited, sheet);
    edited = withValue(edited, ...edit);
    edits.push(edit, ...consequences([path, value], game, sheet));
  }
  return edits;
}

/** moved gives the line that each override now stands for. Gives nothing when the record says so already. */
export function withOverridesMoved(game: Game, moved: Record<string, string>, sheet: Sheet): Game | undefined {
  const pairs = Object.entries(moved);
  const overrides = Object.fromEntries(pairs.map(([from, to]) => [to, valueAt(game, `overrides.${from}`)]));
  const marks = Object.fromEntries(pairs.map(([, to]) => [to, sheet.lines?.find(({ id }) => id === to)?.mark ?? null]));
  if (!pairs.length || (same(overrides, game.overrides) && same(marks, game.override_lines))) return undefined;
  return { ...game, overrides, override_lines: marks };
}
