import { armies, armiesByName, armyWith, isCorrection } from "../game/armies.ts";
import type { Answer } from "../game/rules.ts";
import type { ArmyRules, Player, Roster, Sheet } from "../game/shapes_gen.ts";
import { aside, choice, type Options, textArea } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { remark, warning, warnUnsaved } from "../lib/notices.ts";
import { asText } from "../lib/record.ts";
import { newID, write } from "../lib/storage.ts";
import { type Child, el } from "../lib/view.ts";
import { counted, labelled, say, t, writePoints } from "../lib/words.ts";
import { type Entries, put, type } from "./entries.ts";

// The players' armies: typed or pasted here, or picked from those that earlier games kept.

/** By game and side, the kept army that corrections go to. One from another game is never overwritten. */
const typedHere = new Map<string, string>();

/** Reports whether a list of troops serves any purpose in the calculator. */
export function hasArmies({ army, facts = [], contest }: Sheet): boolean {
  const weighs = contest && (army?.cost_fact || army?.weight_fact) && facts.some(({ kind }) => kind === "control");
  return Boolean(weighs) || facts.some(({ id, losses }) => losses || id === army?.leader_fact);
}

export function keptArmyChoice(loaded: string, take: (id: string) => void, name: string): Child {
  const kept = armiesByName();
  const options: Options = [
    ["", t("Reprendre une armée gardée…", "Use a kept army…")],
    ...kept.map(({ id, name }): Options[0] => [id, name]),
  ];
  const chosen = kept.find(({ text }) => text.trim() === loaded.trim())?.id ?? "";
  return kept.length > 0 && choice(options, chosen, take, { "data-kept": true, "aria-label": name });
}

function describe({ figures = 0, cost = 0 }: Answer<Roster>, { unit }: ArmyRules): string {
  return `${counted(figures, t("figurine", "figure"), t("figurines", "figures")).replace("\u00a0", " ")}, ${writePoints(cost, unit)}`;
}

function keep(key: string, text: string, roster: Answer<Roster>, rules: ArmyRules): void {
  const { troops, commanders, refusal } = roster;
  if (!text.trim() || refusal || troops?.length === 0) return;
  const last = armies.find(typedHere.get(key));
  const corrected = last && isCorrection(last.text, text) ? last : undefined;
  const twin = armyWith(text);
  if (twin && twin.id !== corrected?.id) {
    if (corrected) write(armies.keyOf(corrected.id), null);
    return;
  }
  const name = troops ? `${commanders?.[0] ?? troops[0]?.name} (${describe(roster, rules)})` : (text.trim().split("\n")[0] ?? "");
  const id = corrected?.id ?? newID();
  typedHere.set(key, id);
  warnUnsaved(!armies.put({ version: 1, id, updated: Date.now(), name, text }));
}

function understood({ contest }: Sheet, rules: ArmyRules, roster: Answer<Roster>, commander: string | undefined): Child {
  const { troops, remarks = [], refusal } = roster;
  if (!troops) return refusal && warning(refusal.message);
  const { leader, among, unit, weight_fact: weighed } = rules;
  const led = commander ? labelled(say(leader), commander) : labelled(say(among), t("aucun", "none"));
  const weight = say(contest?.fighter.facts?.find(({ id }) => id === weighed)?.label ?? {}) || t("Taille", "Size");
  const headings = [t("Compris ainsi", "Understood as"), t("Nombre", "Number"), say(unit), ...(weighed ? [weight] : [])];
  const rows = troops.map(({ name, character, number, pa, power }) =>
    [character ? `${name} (${say(among)})` : name, number, pa, ...(weighed ? [power] : [])].map(String),
  );
  return [aside(`${describe(roster, rules)}.${say(leader) && ` ${led}.`}`), remarks.map((text) => remark(text)), gridOf(headings, rows)];
}

export function commanderOf(entries: Entries, side: string): string | undefined {
  const { commanders = [] } = entries.roster(side);
  return commanders.find((name) => name === entries.get(`armies.${side}.commander`)) ?? commanders[0];
}

export function armyForm(entries: Entries, rules: ArmyRules, { id: side }: Player, label: string, gameID: string): Child {
  const [path, key] = [`armies.${side}`, `${gameID} ${side}`];
  const text = asText(entries.get(`${path}.text`));
  const roster = entries.roster(side);
  const commander = commanderOf(entries, side);
  const commanders: Options = (roster.commanders ?? []).map((name) => [name, labelled(say(rules.leader), name)]);
  const pick = (id: string): void => {
    const picked = armies.find(id);
    typedHere.delete(key);
    if (picked) put(entries, path, { text: picked.text });
  };
  const retype = (typed: string): void => {
    type(entries, `${path}.text`, typed.trim() ? typed : null);
    keep(key, typed, entries.roster(side), rules);
  };
  const unit = say(rules.unit);
  return el(
    "div",
    { "data-army": side, "data-path": path },
    entries.unfolded.get("players") && keptArmyChoice(text, pick, `${t("Armées gardées", "Kept armies")}, ${label}`),
    el(
      "label",
      {},
      t(`Armée : nom, coût (${unit}), nombre`, `Army: name, cost (${unit}), number`),
      textArea(text, retype, { name: `${path}.text`, rows: 3, spellcheck: "false", placeholder: say(rules.example) }),
    ),
    el("div", { "data-summary": true }, understood(entries.sheet, rules, roster, commander)),
    commanders.length > 1 &&
      choice(commanders, commander ?? "", (name) => put(entries, `${path}.commander`, name), {
        name: `${path}.commander`,
        "aria-label": `${say(rules.leader)}, ${label}`,
      }),
  );
}
