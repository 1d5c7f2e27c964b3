import { hasMission } from "../calculator/decks.ts";
import { missionForm, missionName } from "../calculator/mission.ts";
import { scratchEntries } from "../calculator/scratch.ts";
import { listingOf } from "../game/directory.ts";
import { newGame } from "../game/game.ts";
import type { Rules } from "../game/rules.ts";
import { rulesAt, scenarioAt } from "../game/sheets.ts";
import { optionsOf, typedIn } from "../lib/fields.ts";
import { Later } from "../lib/later.ts";
import type { Json } from "../lib/record.ts";
import { type Attributes, type Child, el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { noScenario, offered } from "./plan.ts";

// What the kit and the desk both ask of a round.

export function scenarioChoice(value: string, take: (path: string) => void, attributes: Attributes, isForTwo: boolean = false): View {
  const playable = offered.filter((listing) => !isForTwo || listing.for_two);
  const packs = [...new Set(playable.map(({ pack }) => pack))];
  const groupOf = (label: string): View =>
    el("optgroup", { label }, optionsOf(playable.filter(({ pack }) => pack === label).map(({ path, title }) => [path, title])));
  const isStray = value !== noScenario && !playable.some(({ path }) => path === value);
  return el(
    "select",
    { value, onchange: (event) => take(typedIn(event)), ...attributes },
    isStray && optionsOf([[value, value]]),
    optionsOf([[noScenario, t("Sans scénario : deux totaux", "No scenario: two totals")]]),
    packs.map(groupOf),
  );
}

const missions = new Later<Rules | undefined>(50);

async function rulesIfMission(path: string): Promise<Rules | undefined> {
  return hasMission((await scenarioAt(path)).sheet) ? rulesAt(path) : undefined;
}

/** Fixes the mission for every table, in a scenario that has one. */
export function missionChoice(scenario: string, cards: Json, take: (cards: Json) => void): Child {
  const rules = listingOf(scenario) && missions.get(scenario, () => rulesIfMission(scenario)).value;
  if (!rules) return undefined;
  const entries = scratchEntries(rules, newGame(scenario, { cards }), (game) => take(game.cards ?? null));
  const name = missionName(entries) || t("au choix de chaque table", "left to each table");
  return el("details", { class: "mission" }, el("summary", {}, "Mission ", el("span", { class: "aside" }, name)), missionForm(entries));
}
