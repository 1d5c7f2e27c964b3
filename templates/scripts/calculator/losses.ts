import { loadArmyReader } from "../game/rules.ts";
import type { ArmyRules } from "../game/shapes_gen.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, el, setText } from "../lib/dom.ts";
import { actionRow, selectField } from "../lib/fields.ts";
import { asList, asText } from "../lib/record.ts";
import { labelled, t, writePoints } from "../lib/words.ts";
import type { Entries } from "./entries.ts";

/** Adds up a side's losses from its army list. path is the entry that they go to, which ends with the side. */
export async function openLosses(title: string, path: string, entries: Entries, army: ArmyRules): Promise<void> {
  const list = `armies.${path.split(".").at(-1)}`;
  const { troops = [], refusal } = (await loadArmyReader())(army, asText(entries.get(`${list}.text`)));
  // Losses go by each troop's name and cost, so that a line added to the list moves none.
  const before = new Map(asList(entries.get(`${list}.lost`)).map((pair) => asList(pair).map(asText) as [string, string]));
  const fields = troops.map(({ name, pa, number }, i) => {
    const key = `${name} ${pa} ${troops.slice(0, i).filter((other) => other.name === name).length}`;
    const options = Array.from({ length: number + 1 }, (_, lost): [string, string] => [String(lost), `${lost} / ${number}`]);
    return { key, pa, ...selectField(`${name} (${writePoints(pa, army.unit)})`, options, before.get(key)) };
  });
  const sum = (): number => fields.reduce((cost, { pa, value }) => cost + pa * Number(value()), 0);
  const total = el("output");
  const showTotal = (): void => setText(total, labelled("Total", writePoints(sum(), army.unit)));
  const use = (): void => {
    const lost = fields.filter(({ value }) => value() !== "0").map(({ key, value }) => [key, value()]);
    entries.change(path, [
      [path, sum()],
      [`${list}.lost`, lost.length ? lost : null],
    ]);
    dialog.close();
  };
  const dialog = openDialog(
    title,
    refusal && el("p", { class: "notice" }, refusal.message),
    el("div", { class: "row" }, ...fields.map(({ label }) => label)),
    actionRow(!refusal && button(t("Reporter ce total", "Use this total"), use, { class: "primary" }), total),
  );
  dialog.addEventListener("change", showTotal);
  showTotal();
}
