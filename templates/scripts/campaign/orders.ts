import { actionRow, aside, button, isOpened, type Options, row, submitButton } from "../lib/fields.ts";
import type { Refused } from "../lib/form.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import type { Books } from "./books.ts";
import type { ForceState, Order } from "./shapes_gen.ts";

function orderForm(books: Books, force: ForceState): View {
  const { faction, territory: from } = force;
  const unordered = { pa: force.unordered_pa, leaders: force.unordered_leaders };
  const task = [faction, from, unordered];
  const form = books.formFor(task);
  const neighbours: Options = (books.state.territories.find(({ id }) => id === from)?.neighbours ?? []).map((id) => [id, books.place(id)]);
  const send = (): Refused | undefined =>
    books.act({
      do: "order",
      faction,
      from,
      to: form.words("to"),
      pa: form.figure("pa") ?? "",
      leaders: form.value("leaders"),
      name: form.words("name"),
    });
  // Closing the form gives its order up.
  const ontoggle = (event: Event): unknown => isOpened(event) || form.clear();
  return el(
    "details",
    { class: "task", key: JSON.stringify([books.state.day, task]), "data-order": `${books.name(faction)}, ${books.place(from)}`, ontoggle },
    el("summary", {}, books.owner(faction), ` ${books.place(from)} `, el("span", { class: "aside" }, books.troops(faction, unordered))),
    form.view(
      send,
      {},
      row(
        form.select("to", t("Vers", "To"), neighbours),
        form.number("pa", books.unit, unordered.pa),
        form.text("name", t("Contingent (facultatif)", "Contingent (optional)")),
      ),
      form.flags("leaders", t("Chefs", "Leaders"), unordered.leaders, (id) => books.leader(faction, id), unordered.leaders),
      actionRow(submitButton(t("Noter l’ordre", "Write the order"))),
    ),
  );
}

function reveal(books: Books): Refused | undefined {
  const force = document.querySelector<HTMLElement>("[data-order][open]")?.dataset.order;
  if (!force) return books.act({ do: "march" });
  return {
    message: t(
      `Un ordre n’est pas noté (${force}). Notez-le, ou refermez son formulaire.`,
      `An order is not written (${force}). Write it, or close its form.`,
    ),
  };
}

function written(books: Books): View {
  const { orders } = books.state;
  const rowOf = (order: Order, i: number): View => {
    const march = el("p", {}, `${books.place(order.from)} → ${books.place(order.to)} · ${books.troops(order.faction, order)}`);
    const withdraw = button(t("Retirer", "Withdraw"), () => books.act({ do: "cancel", order: i }));
    return el("li", {}, el("div", {}, books.owner(order.faction, order.name && ` (${order.name})`), march), withdraw);
  };
  return books
    .formFor(orders)
    .view(
      () => reveal(books),
      {},
      orders.length > 0 && el("ul", { class: "saves" }, orders.map(rowOf)),
      actionRow(submitButton(orders.length ? t("Révéler les ordres", "Reveal the orders") : t("Personne ne bouge", "Nobody moves"))),
    );
}

export function orderTasks(books: Books): Child {
  const free = books.state.forces.filter(({ hidden, unordered_pa }) => !hidden && unordered_pa > 0).sort((a, b) => a.faction - b.faction);
  const help = t("Ouvrez une force pour en détacher un contingent.", "Open a force to send a contingent from it.");
  return [aside(help), free.map((force) => orderForm(books, force)), written(books)];
}
