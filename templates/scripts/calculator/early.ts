import { inRecord } from "../game/game.ts";
import type { SavedGame, Shown } from "../game/games.ts";
import type { Play, Sheet } from "../game/shapes_gen.ts";
import { asText, type Json, withValue } from "../lib/record.ts";
import { lang, t } from "../lib/words.ts";

// What a calculator shows until its rules arrive. Nothing is worked out here: the controls only show what was tapped.

export function withWaiting({ game, waiting = [] }: SavedGame, sheet: Sheet): Json {
  const entered = waiting.filter((action) => action.do === "set");
  return entered.reduce<Json>((now, { path = "", value = null }) => withValue(now, inRecord(path, sheet), value), game);
}

/** Gives the game as it was last shown or, for one that never was, the page's blank one. */
export function beforeRules({ shown, game, waiting = [] }: SavedGame, blank: Play): Shown {
  const isBlank = Object.keys(game).length <= 2;
  const unscored = blank.verdict.players.map((player) => ({
    ...player,
    scores: (player.scores ?? []).map((score) => ({ ...score, value: Number.NaN })),
  }));
  const unknown = { ...blank.verdict, text: t("Chargement…", "Loading…"), players: unscored };
  const verdict = shown?.lang === lang ? shown.verdict : isBlank ? blank.verdict : unknown;
  const last = shown?.position ?? { ...blank.position, holders: isBlank ? blank.position.holders : {} };
  const position = { ...last, holders: { ...last.holders } };
  for (const { do: kind, path = "", value = null, round = 1, turn = 0 } of waiting) {
    if (kind === "set") position.holders[path] = asText(value);
    if (kind === "round") Object.assign(position, { round, turn: position.turn && turn, is_last: false });
  }
  return { lang, verdict, position };
}
