import { roll } from "../lib/dice.ts";
import { button, el } from "../lib/dom.ts";
import { actionRow, type Field, fieldRow, formOf, keyed, numberField, selectField, submitButton } from "../lib/fields.ts";
import { labelled, t } from "../lib/words.ts";
import type { Levy } from "./shapes_gen.ts";
import type { Task, View } from "./view.ts";

type Die = Field<HTMLSelectElement, string>;

function dieField(label: string, worth: (face: number) => string): Die {
  return selectField(label, [["", "–"], ...[1, 2, 3, 4, 5, 6].map((face): [string, string] => [String(face), worth(face)])]);
}

const faceOf = (die: Die): number | null => Number(die.value()) || null;

function rollButton(dice: Die[]): HTMLElement {
  return button(t("Lancer", "Roll"), () => {
    for (const { control } of dice) control.value = String(roll(6));
  });
}

function revival(view: View, { faction, revives, territories: [territory = ""] }: Levy): HTMLElement {
  const die = keyed("die", dieField(t("Dé", "Die"), String));
  const pa = keyed("pa", numberField(t(`Sa valeur (${view.unit})`, `Its value (${view.unit})`)));
  const name = view.leader(faction, revives);
  return el(
    "details",
    { class: "fold" },
    el("summary", {}, t(`Ou tenter de ressusciter ${name}`, `Or try to bring back ${name}`)),
    formOf(
      () => view.act({ do: "revive", faction, territory, die: faceOf(die), pa: pa.value() }),
      fieldRow(die, pa),
      actionRow(rollButton([die]), submitButton(t("Tenter", "Try"))),
    ),
  );
}

function levyForm(view: View, levy: Levy): HTMLElement {
  const { faction, territories, fixed } = levy;
  const territory = selectField(
    t("Plage", "Beach"),
    territories.map((id) => [id, view.place(id)]),
  );
  const dice = levy.dice.map(({ leader, table }, i) =>
    keyed(
      `dice.${i}`,
      dieField(leader ? view.leader(faction, leader) : t("Dé", "Die"), (face) => labelled(String(face), view.points(table[face - 1] ?? 0))),
    ),
  );
  const spent = keyed("spent", numberField(t(`${view.unit} dépensés`, `${view.unit} spent`)));
  spent.control.placeholder = fixed ? String(fixed) : t("tous", "all");
  const choice = territories.length > 1;
  return el(
    "div",
    { class: "task" },
    formOf(
      () => view.act({ do: "reinforce", faction, territory: territory.value(), dice: dice.map(faceOf), spent: spent.value() }),
      el("h3", {}, view.owner(faction), !choice && ` ${view.place(territory.value())}`),
      fieldRow(...(choice ? [territory] : []), ...dice, spent),
      actionRow(dice.length > 0 && rollButton(dice), submitButton(t("Recevoir", "Receive"))),
    ),
    levy.revives && revival(view, levy),
  );
}

export function reinforcementTasks(view: View): Task[] {
  const end = (): HTMLElement =>
    formOf(() => view.act({ do: "end_day" }), actionRow(submitButton(t("Terminer la journée", "End the day"))));
  return view.state.levies.length ? view.state.levies.map((levy) => [levy, () => levyForm(view, levy)]) : [["end", end]];
}
