import { keptArmyChoice } from "../calculator/armies.ts";
import { fighterList } from "../calculator/fighters.ts";
import { scratchEntries } from "../calculator/scratch.ts";
import { armies } from "../game/armies.ts";
import { type Game, newGame } from "../game/game.ts";
import { Rules } from "../game/rules.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import { dataIn, one } from "../lib/dom.ts";
import { actionRow, button, choice, field, group, type Options, retryButton, row } from "../lib/fields.ts";
import { Later } from "../lib/later.ts";
import { toast, warning, warnUnsaved } from "../lib/notices.ts";
import { asText, isObject, type Json, type JsonObject, same, valueAt, withValue } from "../lib/record.ts";
import { mount, redraw } from "../lib/screen.ts";
import { onStorage, read, write } from "../lib/storage.ts";
import { type Child, el } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { startSite } from "../site/start.ts";

// A scratch pad: {version, rule, armies, RULE: {fighters}}, with a list for each rule, as their fighters differ.
// Each rule comes as a sheet of one objective, which has the rule's id.
const sheets = dataIn<Sheet[]>("[data-rules]");
const loaded = new Later<Rules>(sheets.length);
let pad: JsonObject = {};
let earlier: JsonObject[] = [];

const idOf = (sheet: Sheet): string => sheet.facts?.[0]?.id ?? "";

function keep(next: JsonObject): void {
  pad = { ...next, version: 1 };
  warnUnsaved(!write("control", JSON.stringify(pad)));
}

function change(path: string, value: Json, joins: boolean = false): void {
  if (!joins) earlier.push(pad);
  keep({ ...(withValue(pad, path, value) as JsonObject) });
}

const armyOf = (side: string): string => armies.find(asText(valueAt(pad, `armies.${side}`)))?.text ?? "";

function gameOf(sheet: Sheet): Game {
  const lists = sheet.sides.flatMap(({ id }) => (armyOf(id) ? [[id, { text: armyOf(id) }]] : []));
  const objective = { fighters: [], ...Object(pad[idOf(sheet)]) };
  return newGame(sheet.id, { facts: { [idOf(sheet)]: objective }, armies: Object.fromEntries(lists) });
}

const rulesOf = (sheet: Sheet): { value?: Rules; error?: unknown } => loaded.get(idOf(sheet), () => Rules.load(sheet));

function objective(sheet: Sheet): Child {
  const id = idOf(sheet);
  const { value: rules, error } = rulesOf(sheet);
  const again = retryButton(() => loaded.forget());
  if (error) return warning(t("Le calculateur n’a pas pu se charger.", "The calculator could not be loaded."), again);
  if (!rules || !sheet.contest) return el("p", { class: "aside" }, t("Chargement…", "Loading…"));
  const entries = scratchEntries(rules, gameOf(sheet), (game, joins) => change(id, valueAt(game, `facts.${id}`), joins));
  const list = el("div", { class: "fighters", "data-fighters": id, key: id }, fighterList(entries, id, sheet.contest));
  return [el("div", { class: "notices", role: "alert" }, entries.refusals.notices(entries)), list];
}

function keptArmies({ sides, army }: Sheet): Child {
  const own = sides.map(({ id, label }, i) => {
    const picker = keptArmyChoice(armyOf(id), (kept) => change(`armies.${id}`, kept || null), say(label));
    return el("label", { class: `owner side-${i + 1}` }, say(label), picker);
  });
  return Boolean(army?.cost_fact ?? army?.weight_fact) && armies.list().length > 0 && group(t("Armées gardées", "Kept armies"), row(own));
}

function view(): Child {
  const sheet = sheets.find((own) => idOf(own) === pad.rule) ?? sheets[0];
  if (!sheet) return undefined;
  const options: Options = sheets.map((own) => [idOf(own), say(own.contest?.label ?? {})]);
  const isLoaded = rulesOf(sheet).value !== undefined;
  const clear = (): void => {
    change(idOf(sheet), null);
    toast(t("Liste effacée. « Annuler » la remet.", "The list is cleared. “Undo” brings it back."));
  };
  return el(
    "form",
    { class: "contest", novalidate: true, onsubmit: (event) => event.preventDefault() },
    field(
      t("Règle", "Rule"),
      choice(options, idOf(sheet), (rule) => change("rule", rule), { name: "rule" }),
    ),
    el("p", { class: "lead" }, say(sheet.contest?.help ?? {})),
    objective(sheet),
    isLoaded && [
      actionRow(
        button(t("Annuler", "Undo"), () => keep(earlier.pop() ?? pad), { "data-do": "undo", disabled: !earlier.length }),
        button(t("Tout effacer", "Clear all"), clear, { "data-do": "clear" }),
      ),
      keptArmies(sheet),
    ],
  );
}

function restore(): void {
  let stored: unknown;
  try {
    stored = JSON.parse(read("control") ?? "null");
  } catch {
    stored = null;
  }
  const theirs = isObject(stored) ? stored : {};
  if (!same(theirs, pad)) earlier = []; // they would undo another tab's work
  pad = theirs;
  redraw();
}

onStorage(restore);
restore();
mount(one("[data-screen]"), view);
startSite();
