import type { Troop } from "../game/shapes_gen.ts";
import { ask } from "../lib/dialog.ts";
import { actionRow, type Options, row, submitButton } from "../lib/fields.ts";
import type { Form } from "../lib/form.ts";
import { warning } from "../lib/notices.ts";
import { type Child, el } from "../lib/view.ts";
import { labelled, t, writePoints } from "../lib/words.ts";
import type { Entries } from "./entries.ts";

/** Adds up a side's losses from its army list. */
export function openLosses(title: string, path: string, side: string, entries: Entries): void {
  const { troops = [], lost = [], refusal } = entries.roster(side);
  const unit = entries.sheet.army?.unit ?? {};
  const numbers = (form: Form): number[] => troops.map((_, i) => Number(form.words(`lost.${i}`)));
  const troopField = (form: Form, { name, pa, number }: Troop, i: number): Child => {
    const options: Options = Array.from({ length: number + 1 }, (_, n) => [String(n), `${n} / ${number}`]);
    return form.select(`lost.${i}`, `${name} (${writePoints(pa, unit)})`, options, String(lost[i] ?? 0));
  };
  const content = (form: Form): Child => {
    if (refusal) return warning(refusal.message);
    const fields = troops.map((troop, i) => troopField(form, troop, i));
    const cost = numbers(form).reduce((sum, number, i) => sum + number * (troops[i]?.pa ?? 0), 0);
    const total = el("output", {}, labelled("Total", writePoints(cost, unit)));
    return [row(fields), actionRow(submitButton(t("Reporter ce total", "Use this total")), total)];
  };
  ask(title, (form) => void entries.act({ do: "losses", path, value: numbers(form) }), content);
}
