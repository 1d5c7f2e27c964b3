import { button, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { t } from "../lib/words.ts";
import type { ForceState } from "./shapes_gen.ts";
import { hint, type Task, type View } from "./view.ts";

function retreatChoice(view: View, force: ForceState): HTMLElement {
  const beaten = { faction: force.faction, from: force.territory };
  return el(
    "div",
    { class: "task" },
    el("h3", {}, view.owner(force.faction), ` ${view.place(force.territory)}`),
    el("p", { class: "aside" }, view.troops(force.faction, force)),
    actionRow(
      ...force.refuges.map((to) => button(`→ ${view.place(to)}`, () => view.act({ do: "retreat", ...beaten, to }))),
      force.can_hide && button(t("Se cacher", "Hide"), () => view.act({ do: "hide", ...beaten })),
      !force.refuges.length && button(t("Aucune retraite : anéantir", "No retreat: destroy"), () => view.act({ do: "disband", ...beaten })),
    ),
  );
}

export function retreatTasks(view: View): Task[] {
  const beaten = view.state.forces.filter(({ beaten }) => beaten);
  const help = t(
    "Si deux ennemis visent le même territoire, un dé désigne le premier.",
    "If two enemies want the same territory, roll a die for who goes first.",
  );
  return [...(beaten.length > 1 ? [hint(help)] : []), ...beaten.map((force): Task => [force, () => retreatChoice(view, force)])];
}
