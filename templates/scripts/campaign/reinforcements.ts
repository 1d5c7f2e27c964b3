import { roll } from "../lib/dice.ts";
import { actionRow, button, fold, type Options, row, submitButton } from "../lib/fields.ts";
import type { Form, Refused } from "../lib/form.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import type { Books } from "./books.ts";
import type { Levy } from "./shapes_gen.ts";

function dieField(form: Form, key: string, label: string, worth: (face: number) => string): View {
  return form.select(key, label, [["", "–"], ...[1, 2, 3, 4, 5, 6].map((face): Options[0] => [String(face), worth(face)])]);
}

function rollButton(form: Form, keys: string[]): View {
  return button(t("Lancer", "Roll"), () => {
    for (const key of keys) form.set(key, String(roll(6)));
  });
}

function revival(books: Books, levy: Levy): View {
  const { faction, revives, territories } = levy;
  const form = books.formFor(["revival", levy]);
  const name = books.leader(faction, revives);
  const send = (): Refused | undefined =>
    books.act({ do: "revive", faction, territory: territories[0] ?? "", die: form.figure("die"), pa: form.figure("pa") ?? "" });
  const fields = row(
    dieField(form, "die", t("Dé", "Die"), String),
    form.number("pa", t(`Sa valeur (${books.unit})`, `Its value (${books.unit})`)),
  );
  const buttons = actionRow(rollButton(form, ["die"]), submitButton(t("Tenter", "Try")));
  return fold(t(`Ou tenter de ressusciter ${name}`, `Or try to bring back ${name}`), {}, form.view(send, {}, fields, buttons));
}

function levyForm(books: Books, levy: Levy): View {
  const { faction, territories, fixed } = levy;
  const form = books.formFor(levy);
  const keys = levy.dice.map((_, i) => `dice.${i}`);
  const beaches: Options = territories.map((id) => [id, books.place(id)]);
  const beach = form.select("territory", t("Plage", "Beach"), beaches);
  const dice = levy.dice.map(({ leader, table }, i) => {
    const worth = (face: number): string => labelled(String(face), books.points(table[face - 1] ?? 0));
    return dieField(form, `dice.${i}`, leader ? books.leader(faction, leader) : t("Dé", "Die"), worth);
  });
  const spent = form.number("spent", t(`${books.unit} dépensés`, `${books.unit} spent`), null, { placeholder: fixed || t("tous", "all") });
  const send = (): Refused | undefined =>
    books.act({
      do: "reinforce",
      faction,
      territory: form.words("territory"),
      dice: keys.map((key) => form.figure(key)),
      spent: form.figure("spent") ?? "",
    });
  return el(
    "div",
    { class: "task", key: JSON.stringify(levy) },
    form.view(
      send,
      {},
      el("h3", {}, books.owner(faction), beaches.length < 2 && ` ${beaches[0]?.[1] ?? ""}`),
      row(beaches.length > 1 && beach, dice, spent),
      actionRow(keys.length > 0 && rollButton(form, keys), submitButton(t("Recevoir", "Receive"))),
    ),
    levy.revives && revival(books, levy),
  );
}

export function reinforcementTasks(books: Books): Child {
  const { levies } = books.state;
  if (levies.length) return levies.map((levy) => levyForm(books, levy));
  return books
    .formFor("end")
    .view(() => books.act({ do: "end_day" }), {}, actionRow(submitButton(t("Terminer la journée", "End the day"))));
}
