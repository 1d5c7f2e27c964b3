import type { Refused } from "../lib/form.ts";
import { lang } from "../lib/words.ts";
import type { SavedGame } from "./games.ts";
import type { Rules } from "./rules.ts";
import type { Action } from "./shapes_gen.ts";
import { afterAction, afterTravel, type Direction } from "./steps.ts";

// What becomes of a saved game as the rules apply an action to it.

/** Names an action for undo, by the control that it concerns. */
export function aboutOf({ do: kind, path, deck }: Action): string {
  if (path) return path;
  if (deck || kind === "draw") return `cards.${deck ?? ""}`;
  return kind === "restart" ? "" : "round";
}

/** Keeps what the screen shows with the game, for the next visit to show before the rules arrive. A refused entry leaves the last scores. */
export function withShown(saved: SavedGame, rules: Rules): SavedGame {
  const { verdict, position } = rules.play(saved.game);
  const last = saved.shown?.verdict.players ?? [];
  const players = verdict.players.map((player) => ({ scores: last.find(({ id }) => id === player.id)?.scores ?? [], ...player }));
  return { ...saved, shown: { lang, verdict: { ...verdict, players }, position } };
}

export function withAction(saved: SavedGame, rules: Rules, action: Action, joins: boolean = false): SavedGame | Refused {
  const applied = rules.act(saved.game, action);
  if ("message" in applied) return applied;
  if (!applied.back.length) return saved;
  const steps = afterAction(saved, { about: aboutOf(action), changes: applied.back }, joins);
  return withShown({ ...saved, ...steps, game: applied.game, ...(applied.is_play && { updated: Date.now() }) }, rules);
}

export function withTravel(saved: SavedGame, rules: Rules, direction: Direction): SavedGame | Refused {
  const step = saved[direction].at(-1);
  if (!step) return saved;
  const applied = rules.act(saved.game, { do: "restore", changes: step.changes });
  if ("message" in applied) return applied;
  const steps = afterTravel(saved, direction, { about: step.about, changes: applied.back });
  return withShown({ ...saved, ...steps, game: applied.game, updated: Date.now() }, rules);
}

/** Makes a change that is not the players' own, and so is not theirs to undo. */
export function withAmendment(saved: SavedGame, rules: Rules, action: Action): SavedGame {
  const applied = rules.act(saved.game, action);
  if ("message" in applied || !applied.back.length) return saved;
  // Steps name a referee's lines by their old ranks.
  const areLinesMoved = applied.back.some(([path]) => String(path).startsWith("overrides"));
  return withShown({ ...saved, game: applied.game, ...(areLinesMoved && { undo: [], redo: [] }) }, rules);
}

/** Brings a stored game up to date: with the scenario as it now is, and with the taps that were made before the rules arrived. */
export function settled(saved: SavedGame, rules: Rules): SavedGame {
  const { waiting = [], ...rest } = saved;
  let now = withAmendment(waiting.length ? rest : saved, rules, { do: "tidy" });
  for (const action of waiting) {
    const after = withAction(now, rules, action);
    if (!("message" in after)) now = { ...after, updated: saved.updated };
  }
  return now;
}
