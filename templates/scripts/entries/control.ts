import { offerKeptArmies } from "../calculator/armies.ts";
import type { Entries } from "../calculator/entries.ts";
import { FighterList, type PlayerWithArmy } from "../calculator/fighters.ts";
import { Form } from "../calculator/form.ts";
import { Refusals } from "../calculator/refusals.ts";
import { armies } from "../game/armies.ts";
import { loadArmyReader, type ReadArmy, Rules } from "../game/rules.ts";
import type { ArmyRules, Contest } from "../game/shapes_gen.ts";
import { type Step, takeStep, withStep } from "../game/steps.ts";
import { all, dataIn, el, onActions, one, setHidden } from "../lib/dom.ts";
import { Notices, retryButton, toast, warnUnsaved } from "../lib/notices.ts";
import { asText, isObject, type JsonObject, valueAt } from "../lib/record.ts";
import { onStorage, read, write } from "../lib/storage.ts";
import { t } from "../lib/words.ts";
import { startSite } from "../site/start.ts";

// A scratch pad: {version, rule, armies, RULE: {fighters}}, with a list for each rule, as their fighters differ.
let pad: JsonObject = {};
let steps: Step[] = [];
let rules: Rules | undefined;
let readArmy: ReadArmy | undefined;

function keep(next: JsonObject): void {
  pad = { ...next, version: 1 };
  warnUnsaved(!write("control", JSON.stringify(pad)));
  show();
}

const entries: Entries = {
  get: (path) => valueAt(pad, path),
  change(about, changes, typing = false) {
    const { record, back } = takeStep(pad, { about, changes });
    if (back.changes.length) steps = withStep(steps, back, typing);
    keep(record);
  },
};

const root = one(".contest");
const notices = new Notices(one(".notices", root));
const form = new Form(root, entries);
const refusals = new Refusals(root, entries, notices);
const panels = all("[data-rule]", root).map((place) => {
  const army = dataIn<ArmyRules | null>("[data-army-rules]", place);
  const list = new FighterList(one("[data-fighters]", place), one("[data-fighter]", place), entries, army);
  return { place, army, list, own: dataIn<Contest | null>("[data-own]", place) };
});
const sides = [..."abcde"].map((id, i) => {
  const choice = el("select", {});
  const name = id.toUpperCase();
  choice.addEventListener("change", () => entries.change("armies", [[`armies.${id}`, choice.value || null]]));
  one("[data-kept-armies] .row", root).append(el("label", { class: `owner side-${i + 1}` }, name, choice));
  return { id, name, look: `side-${i + 1}`, choice };
});

const chosen = (): (typeof panels)[number] | undefined => panels.find(({ list }) => list.path === entries.get("rule")) ?? panels[0];

function playersWith(army: ArmyRules | null): PlayerWithArmy[] {
  setHidden(one("[data-kept-armies]", root), !(army?.cost_fact ?? army?.weight_fact) || !armies.list().length);
  return sides.map(({ choice, ...side }) => {
    const text = armies.find(asText(entries.get(`armies.${side.id}`)))?.text ?? "";
    offerKeptArmies(choice, text);
    return { ...side, troops: (text && army && readArmy?.(army, text).troops) || [] };
  });
}

function show(): void {
  const panel = chosen();
  if (!panel) return;
  const rule = panel.list.path;
  const question = { rule, fighters: entries.get(`${rule}.fighters`), holder: entries.get(`${rule}.holder`) };
  const { control, refusal } = rules?.control(panel.own ? [panel.own] : [], question) ?? {};
  for (const { place } of panels) setHidden(place, place !== panel.place);
  panel.list.show(playersWith(panel.army), control);
  form.show();
  refusals.show(refusal ? [{ ...refusal, fact: `${rule}.${refusal.fact}` }] : []);
  one<HTMLButtonElement>("[data-do=undo]", root).disabled = !steps.length;
}

function restore(): void {
  let stored: unknown;
  try {
    stored = JSON.parse(read("control") ?? "null");
  } catch {
    stored = null;
  }
  const theirs = isObject(stored) ? stored : {};
  if (JSON.stringify(theirs) !== JSON.stringify(pad)) steps = []; // they would undo another tab's work
  pad = theirs;
  show();
}

function undo(): void {
  const step = steps.pop();
  if (step) keep(takeStep(pad, step).record);
}

function clear(): void {
  entries.change("", [[chosen()?.list.path ?? "", null]]);
  toast(t("Liste effacée. « Annuler » la remet.", "The list is cleared. “Undo” brings it back."));
}

async function load(): Promise<void> {
  try {
    rules = await Rules.load();
    notices.clear("rules");
    show();
    if (!armies.list().length) return;
    readArmy = await loadArmyReader();
    show();
  } catch {
    notices.warn("rules", t("Le calculateur n’a pas pu se charger.", "The calculator could not be loaded."), retryButton(load));
  }
}

onActions(root, { clear, undo });
onStorage(restore);
restore();
startSite(load());
