import { Later } from "../lib/later.ts";
import { type Child, el } from "../lib/view.ts";
import { t, writeNumber } from "../lib/words.ts";
import type { SavedGame } from "./games.ts";
import { settled } from "./playing.ts";
import type { Player, Verdict } from "./shapes_gen.ts";
import { rulesAt } from "./sheets.ts";

const verdicts = new Later<Verdict>(2000);

async function verdictOf(saved: SavedGame, path: string): Promise<Verdict> {
  const rules = await rulesAt(path);
  return rules.play(settled(saved, rules).game).verdict;
}

function wordsOf({ state, text, note, players }: Verdict): Child {
  const decisive = ({ scores }: Player) => (state === "blank" || state === "secret" ? undefined : scores?.find(({ decides }) => decides));
  const sides = players.map((player) => [player.name, ...[decisive(player) ?? []].flat().map(({ value }) => writeNumber(value))].join(" "));
  const label = players.map(decisive)[0]?.label;
  return [
    el("p", {}, sides.join(" – "), label && ` (${label})`),
    el("p", { class: "verdict" }, text),
    note && el("p", { class: "early" }, note),
  ];
}

/** A game's players and verdict. It is scored here and now, so that it agrees with the scenario as it stands. */
export function standingOf(saved: SavedGame, path: string): Child {
  const { value, error } = verdicts.get(`${saved.id} ${saved.revision} ${saved.updated}`, () => verdictOf(saved, path));
  const waiting = el("p", {}, error ? t("Le score n’a pas pu être calculé.", "The score could not be worked out.") : "…");
  return el("div", { class: "standing" }, value ? wordsOf(value) : waiting);
}
