import { button, el, one } from "../lib/dom.ts";
import {
  actionRow,
  fieldRow,
  flagsField,
  formOf,
  keyed,
  numberField,
  type Refused,
  selectField,
  submitButton,
  textField,
} from "../lib/fields.ts";
import { t } from "../lib/words.ts";
import type { ForceState } from "./shapes_gen.ts";
import { hint, type Task, type View } from "./view.ts";

function orderForm(view: View, force: ForceState): HTMLElement {
  const { faction, territory } = force;
  const unordered = { pa: force.unordered_pa, leaders: force.unordered_leaders };
  const neighbours = view.state.territories.find(({ id }) => id === territory)?.neighbours ?? [];
  const to = selectField(
    t("Vers", "To"),
    neighbours.map((id) => [id, view.place(id)]),
  );
  const pa = keyed("pa", numberField(view.unit, unordered.pa));
  const name = textField(t("Contingent (facultatif)", "Contingent (optional)"));
  const leaders = flagsField(unordered.leaders, (id) => view.leader(faction, id), unordered.leaders);
  const fold = el(
    "details",
    { class: "task", "data-order": `${view.name(faction)}, ${view.place(territory)}` },
    el("summary", {}, view.owner(faction), ` ${view.place(territory)} `, el("span", { class: "aside" }, view.troops(faction, unordered))),
    formOf(
      () =>
        view.act({ do: "order", faction, from: territory, to: to.value(), pa: pa.value(), leaders: leaders.value(), name: name.value() }),
      fieldRow(to, pa, name),
      leaders.label,
      actionRow(submitButton(t("Noter l’ordre", "Write the order"))),
    ),
  );
  // Closing the form gives its order up.
  fold.addEventListener("toggle", () => fold.open || one<HTMLFormElement>("form", fold).reset());
  return fold;
}

function reveal(view: View): Refused | undefined {
  const force = document.querySelector<HTMLElement>("[data-order][open]")?.dataset.order;
  if (!force) return view.act({ do: "march" });
  return {
    message: t(
      `Un ordre n’est pas noté (${force}). Notez-le, ou refermez son formulaire.`,
      `An order is not written (${force}). Write it, or close its form.`,
    ),
  };
}

function written(view: View): HTMLElement {
  const rows = view.state.orders.map((order, i) =>
    el(
      "li",
      {},
      el(
        "div",
        {},
        view.owner(order.faction, order.name && ` (${order.name})`),
        el("p", {}, `${view.place(order.from)} → ${view.place(order.to)} · ${view.troops(order.faction, order)}`),
      ),
      button(t("Retirer", "Withdraw"), () => view.act({ do: "cancel", order: i })),
    ),
  );
  return formOf(
    () => reveal(view),
    rows.length > 0 && el("ul", { class: "saves" }, ...rows),
    actionRow(submitButton(rows.length ? t("Révéler les ordres", "Reveal the orders") : t("Personne ne bouge", "Nobody moves"))),
  );
}

export function orderTasks(view: View): Task[] {
  const free = view.state.forces.filter(({ hidden, unordered_pa }) => !hidden && unordered_pa > 0).sort((a, b) => a.faction - b.faction);
  const help = t("Ouvrez une force pour en détacher un contingent.", "Open a force to send a contingent from it.");
  return [
    hint(help),
    ...free.map(
      (force): Task => [[force.faction, force.territory, force.unordered_pa, force.unordered_leaders], () => orderForm(view, force)],
    ),
    [view.state.orders, () => written(view)],
  ];
}
